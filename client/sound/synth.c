/* A small synthesiser: five waves, an envelope and a glide. */
#include "client/sound/synth.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

enum {
    MAX_VOICES = 8,
    MAX_STEPS = 1024,
    /* Every note swells and fades for at least this long, or its edges would click. */
    EDGE_MS = 3,
    CONCERT_A = 69, /* notes are numbered as in MIDI */
    STEP_REST = -1,
    STEP_HOLD = -2,
};

enum wave {
    WAVE_SINE,
    WAVE_TRIANGLE,
    WAVE_SQUARE,
    WAVE_SAW,
    WAVE_NOISE,
    WAVE_COUNT
};

struct voice {
    enum wave wave;
    float volume;
    float attack_samples;
    float decay_per_sample;
    float slide;
    bool is_danger;
    int16_t steps[MAX_STEPS];
    size_t step_count;
};

struct oscillator {
    float phase; /* 0 to 1 */
    uint32_t noise;
};

static float read_number(const struct json *object, const char *key, int fallback, int min, int max)
{
    int value = json_get_int(object, key, fallback);
    return (float)(value < min ? min : value > max ? max : value);
}

static float to_samples(float milliseconds)
{
    return milliseconds * SYNTH_SAMPLES_PER_SECOND / 1000;
}

static int16_t read_step(const char *word, size_t length)
{
    static const int semitones[] = {9, 11, 0, 2, 4, 5, 7}; /* of A to G, above C */
    if (word[0] == '-')
        return STEP_HOLD;
    int octave = word[length - 1] - '0';
    if (word[0] < 'A' || word[0] > 'G' || octave < 0 || octave > 8)
        return STEP_REST;
    int accidental = (word[1] == '#') - (word[1] == 'b');
    return (int16_t)((octave + 1) * 12 + semitones[word[0] - 'A'] + accidental);
}

static void read_voice(const struct json *description, struct voice *voice)
{
    static const char *const waves[WAVE_COUNT] = {"sine", "triangle", "square", "saw", "noise"};
    for (enum wave wave = 0; wave < WAVE_COUNT; wave++)
        if (strcmp(json_get_string(description, "wave", ""), waves[wave]) == 0)
            voice->wave = wave;
    float half_life = to_samples(read_number(description, "decay_ms", 0, 0, 5000));
    voice->decay_per_sample = half_life > 0 ? exp2f(-1 / half_life) : 1;
    voice->volume = read_number(description, "volume", 50, 1, 100) / 100;
    voice->attack_samples = to_samples(read_number(description, "attack_ms", 0, EDGE_MS, 2000));
    voice->slide = read_number(description, "slide", 0, -48, 48);
    voice->is_danger = json_get_boolean(description, "danger", false);

    const char *word = json_get_string(description, "notes", "");
    for (word += strspn(word, " |"); *word != '\0' && voice->step_count < MAX_STEPS;) {
        size_t length = strcspn(word, " |");
        voice->steps[voice->step_count++] = read_step(word, length);
        word += length + strspn(word + length, " |");
    }
}

/* The next sample, from -1 to 1. `cycles` is the part of a period that one sample takes. */
static float oscillate(enum wave wave, struct oscillator *oscillator, float cycles)
{
    /* Noise takes a new value eight times a period, so that its pitch is its brightness. */
    oscillator->phase += wave == WAVE_NOISE ? cycles * 8 : cycles;
    if (oscillator->phase >= 1) {
        oscillator->phase -= floorf(oscillator->phase);
        oscillator->noise = oscillator->noise * 1664525 + 1013904223;
    }
    /* The bright waves are quieter, to sound about as loud as the soft ones. */
    float phase = oscillator->phase;
    switch (wave) {
    case WAVE_SINE:
        return sinf(phase * 2 * (float)M_PI);
    case WAVE_TRIANGLE:
        return 4 * fabsf(phase - 0.5F) - 1;
    case WAVE_SQUARE:
        return phase < 0.5F ? 0.5F : -0.5F;
    case WAVE_SAW:
        return (2 * phase - 1) * 0.7F;
    default:
        return ((float)(oscillator->noise >> 16) / INT16_MAX - 1) * 0.7F;
    }
}

static void add_note(const struct voice *voice, int note, float *mix, size_t length)
{
    struct oscillator oscillator = {.noise = (uint32_t)note * 2654435761U};
    float cycles = 440 * exp2f((float)(note - CONCERT_A) / 12) / SYNTH_SAMPLES_PER_SECOND;
    float glide_per_sample = exp2f(voice->slide / 12 / (float)length);
    float level = voice->volume;
    for (size_t i = 0; i < length; i++) {
        float swell = fminf((float)i / voice->attack_samples, 1);
        float release = fminf((float)(length - i) / to_samples(EDGE_MS), 1);
        mix[i] += oscillate(voice->wave, &oscillator, cycles) * level * swell * release;
        cycles *= glide_per_sample;
        level *= voice->decay_per_sample;
    }
}

static void add_voice(const struct voice *voice, size_t step_count, size_t step_samples, float *mix)
{
    for (size_t step = 0; step < step_count; step++) {
        int note = voice->steps[step % voice->step_count];
        if (note < 0)
            continue;
        size_t end = step + 1;
        while (end < step_count && voice->steps[end % voice->step_count] == STEP_HOLD)
            end++;
        add_note(voice, note, mix + step * step_samples, (end - step) * step_samples);
    }
}

static size_t smaller(size_t left, size_t right)
{
    return left < right ? left : right;
}

struct samples synth_render(const struct json *sound, enum synth_layer layer)
{
    struct voice *voices = memory_allocate_array(MAX_VOICES, sizeof *voices);
    size_t voice_count = smaller(json_count(json_get(sound, "voices")), MAX_VOICES);
    size_t step_count = 0;
    for (size_t i = 0; i < voice_count; i++) {
        read_voice(json_at(json_get(sound, "voices"), i), &voices[i]);
        step_count = voices[i].step_count > step_count ? voices[i].step_count : step_count;
    }
    size_t step_samples = (size_t)to_samples(read_number(sound, "step_ms", 100, 10, 2000));
    step_count = smaller(step_count, SYNTH_MAX_SECONDS * SYNTH_SAMPLES_PER_SECOND / step_samples);

    struct samples samples = {.count = step_count * step_samples};
    float *mix = memory_allocate_array(samples.count, sizeof *mix);
    bool repeats = json_get_boolean(sound, "loops", false);
    for (const struct voice *voice = voices; voice < voices + voice_count; voice++) {
        if (voice->step_count > 0 && voice->is_danger == (layer == SYNTH_LAYER_DANGER))
            add_voice(voice, repeats ? step_count : smaller(step_count, voice->step_count),
                      step_samples, mix);
    }

    /* However many voices peak together, the sum bends towards the limit and never clips. */
    samples.values = memory_allocate_array(samples.count, sizeof *samples.values);
    for (size_t i = 0; i < samples.count; i++)
        samples.values[i] = (int16_t)(mix[i] / sqrtf(1 + mix[i] * mix[i]) * INT16_MAX);
    free(mix);
    free(voices);
    return samples;
}
