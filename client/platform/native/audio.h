/* Sound effects and music, synthesised from their descriptions and played through OpenAL.
 *
 * The device is opened at the first sound that can be heard, and closed while the volume is 0
 * or the game rests.
 * Without OpenAL or a device there is silence, and nothing is printed. Every function accepts a
 * NULL `audio`, which is silent too. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <uv.h>

struct audio;
struct json;

/* NULL over SSH, where the speakers are in someone else's room. It starts at volume 0.
 * After `rest_ms` with no sound played and no music set, it falls silent until the next, as mixing
 * is all that an idle client would spend CPU on. */
struct audio *audio_create(uv_loop_t *loop, uint64_t rest_ms);

void audio_destroy(struct audio *audio);

/* In percent. */
void audio_set_volume(struct audio *audio, int effects_percent, int music_percent);

/* Plays a `sound` once, after a delay. The description, which may be NULL, is not kept. */
void audio_play(struct audio *audio, const struct json *sound, uint64_t delay_ms);

/* Drops the sounds whose delay has not run out. */
void audio_drop_delayed(struct audio *audio);

/* Changes the music, unless it is the same; NULL is none. In danger it is faster, and its `danger`
 * voices come in. */
void audio_set_music(struct audio *audio, const struct json *music, bool in_danger);
