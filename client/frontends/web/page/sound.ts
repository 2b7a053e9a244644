// Plays the core's samples through Web Audio. A sound is known by the text of its description.
// The core is never called back from inside one of its own calls, hence the microtasks.

import { synthesise } from "./core";

const SAMPLES_PER_SECOND = 22050;
const SEMITONE = 2 ** (1 / 12);
const MUSIC_LAYERS = [0, 1];

interface Voice {
  source: AudioBufferSourceNode;
  gain: GainNode;
}

let audio: AudioContext | undefined;
const buffers = new Map<string, AudioBuffer>();
const volume = { effects: 0, music: 0 };
const delayed = new Map<AudioBufferSourceNode, number>();
let wanted = { sound: "", loops: false, isTense: false };
let playing = { sound: "", voices: [] as Voice[] };

function voice(context: AudioContext, sound: string, layer: number): Voice {
  const key = `${layer}${sound}`;
  let buffer = buffers.get(key);
  if (!buffer) {
    const samples = synthesise(sound, layer);
    buffer = context.createBuffer(1, samples.length + 1, SAMPLES_PER_SECOND);
    const channel = buffer.getChannelData(0);
    samples.forEach((sample, index) => (channel[index] = sample / 2 ** 15));
    buffers.set(key, buffer);
  }
  const made = {
    source: new AudioBufferSourceNode(context, { buffer }),
    gain: context.createGain(),
  };
  made.source.connect(made.gain).connect(context.destination);
  return made;
}

function followMusic(): void {
  const context = audio;
  if (!context) return;
  const sound = volume.music > 0 && !document.hidden ? wanted.sound : "";
  if (sound !== playing.sound) {
    playing.voices.forEach(({ source }) => source.stop());
    playing = {
      sound,
      voices: sound ? MUSIC_LAYERS.map((layer) => voice(context, sound, layer)) : [],
    };
    const together = context.currentTime + 0.05;
    for (const { source } of playing.voices) {
      source.loop = wanted.loops;
      source.start(together);
    }
  }
  playing.voices.forEach(({ source, gain }, layer) => {
    gain.gain.value = layer === 0 || wanted.isTense ? volume.music : 0;
    source.playbackRate.value = wanted.isTense ? SEMITONE : 1;
  });
}

export function setVolume(effectsPercent: number, musicPercent: number): void {
  volume.effects = (effectsPercent / 100) ** 2;
  volume.music = (musicPercent / 100) ** 2;
}

export function setMusic(sound: string, loops: boolean, isTense: boolean): void {
  wanted = { sound, loops, isTense };
  setTimeout(followMusic);
}

export function play(sound: string, delayMs: number): void {
  queueMicrotask(() => {
    if (audio?.state !== "running" || volume.effects === 0) return;
    const { source, gain } = voice(audio, sound, 0);
    const when = audio.currentTime + delayMs / 1000;
    gain.gain.value = volume.effects;
    source.onended = () => delayed.delete(source);
    delayed.set(source, when);
    source.start(when);
  });
}

export function dropDelayed(): void {
  for (const [source, when] of delayed) if (audio && when > audio.currentTime) source.stop();
}

// Browsers let sound begin only on a tap or a key.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    audio ??= new AudioContext();
    void audio.resume();
  });
}
document.addEventListener("visibilitychange", followMusic);
