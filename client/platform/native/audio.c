/* A fixed set of channels: two for the music's layers, and the rest for effects. */
#include "client/platform/native/audio.h"

#include <stdlib.h>
#include <string.h>

#include "client/platform/native/device.h"
#include "client/sound/synth.h"
#include "common/base/memory.h"

enum {
    FIRST_EFFECT_CHANNEL = SYNTH_LAYER_COUNT,
    CHANNEL_COUNT = 48, /* a sound that finds none free is dropped */
    DELAY_MAX_MS = 8000,
};

static const float danger_speed = 1.0595F; /* a semitone */

struct audio {
    uv_loop_t *loop;
    uv_timer_t rest_timer;
    uint64_t rest_ms;
    struct device *device;
    bool has_failed; /* and is not tried again */
    ALuint sources[CHANNEL_COUNT];
    ALuint buffers[CHANNEL_COUNT];
    uint64_t heard_at_ms[CHANNEL_COUNT];
    float effects_gain;
    float music_gain;
    struct json *music; /* what is playing */
};

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && value[0] != '\0';
}

struct audio *audio_create(uv_loop_t *loop, uint64_t rest_ms)
{
    if (is_set("SSH_CONNECTION") || is_set("SSH_TTY"))
        return NULL;
    struct audio *audio = memory_allocate(sizeof *audio);
    audio->loop = loop;
    audio->rest_ms = rest_ms;
    uv_timer_init(loop, &audio->rest_timer);
    audio->rest_timer.data = audio;
    return audio;
}

static void shut(struct audio *audio)
{
    if (audio->device) {
        audio->device->alDeleteSources(CHANNEL_COUNT, audio->sources);
        audio->device->alDeleteBuffers(CHANNEL_COUNT, audio->buffers);
        device_close(audio->device);
        audio->device = NULL;
    }
    json_free(audio->music);
    audio->music = NULL;
}

static void on_rest_due(uv_timer_t *timer)
{
    shut(timer->data);
}

static bool ensure_open(struct audio *audio)
{
    if (!audio->device && !audio->has_failed) {
        audio->device = device_open();
        audio->has_failed = !audio->device;
        if (audio->device) {
            audio->device->alGenSources(CHANNEL_COUNT, audio->sources);
            audio->device->alGenBuffers(CHANNEL_COUNT, audio->buffers);
        }
    }
    uv_timer_start(&audio->rest_timer, on_rest_due, audio->rest_ms, 0);
    return audio->device != NULL;
}

static void on_timer_closed(uv_handle_t *timer)
{
    free(timer->data);
}

void audio_destroy(struct audio *audio)
{
    if (audio) {
        shut(audio);
        uv_close((uv_handle_t *)&audio->rest_timer, on_timer_closed);
    }
}

/* Loudness is heard about as the square root of the gain. */
static float gain_of(int percent)
{
    float share = percent < 0 ? 0 : percent > 100 ? 1 : (float)percent / 100;
    return share * share;
}

void audio_set_volume(struct audio *audio, int effects_percent, int music_percent)
{
    if (!audio)
        return;
    audio->effects_gain = gain_of(effects_percent);
    audio->music_gain = gain_of(music_percent);
    if (effects_percent <= 0 && music_percent <= 0)
        shut(audio);
}

/* Gives a channel a layer of a sound. A delay is silence in front, which needs no timer. */
static void load(struct audio *audio, int channel, const struct json *sound, enum synth_layer layer,
                 uint64_t delay_ms)
{
    struct samples samples = synth_render(sound, layer);
    size_t silence = delay_ms * SYNTH_SAMPLES_PER_SECOND / 1000;
    size_t count = silence + samples.count + 1;
    int16_t *values = memory_allocate_array(count, sizeof *values);
    memcpy(values + silence, samples.values, samples.count * sizeof *values);

    const struct device *device = audio->device;
    device->alSourceStop(audio->sources[channel]);
    device->alSourcei(audio->sources[channel], AL_BUFFER, 0);
    device->alBufferData(audio->buffers[channel], AL_FORMAT_MONO16, values,
                         (ALsizei)(count * sizeof *values), SYNTH_SAMPLES_PER_SECOND);
    device->alSourcei(audio->sources[channel], AL_BUFFER, (ALint)audio->buffers[channel]);
    free(values);
    free(samples.values);
}

void audio_play(struct audio *audio, const struct json *sound, uint64_t delay_ms)
{
    if (!audio || !sound || audio->effects_gain <= 0 || delay_ms > DELAY_MAX_MS ||
        !ensure_open(audio))
        return;
    for (int channel = FIRST_EFFECT_CHANNEL; channel < CHANNEL_COUNT; channel++) {
        ALint state = AL_STOPPED;
        audio->device->alGetSourcei(audio->sources[channel], AL_SOURCE_STATE, &state);
        if (state != AL_PLAYING) {
            load(audio, channel, sound, SYNTH_LAYER_MAIN, delay_ms);
            audio->heard_at_ms[channel] = uv_now(audio->loop) + delay_ms;
            audio->device->alSourcef(audio->sources[channel], AL_GAIN, audio->effects_gain);
            audio->device->alSourcePlayv(1, &audio->sources[channel]);
            return;
        }
    }
}

void audio_drop_delayed(struct audio *audio)
{
    for (int channel = FIRST_EFFECT_CHANNEL; audio && audio->device && channel < CHANNEL_COUNT;
         channel++)
        if (audio->heard_at_ms[channel] > uv_now(audio->loop))
            audio->device->alSourceStop(audio->sources[channel]);
}

static void mix_music(const struct audio *audio, bool in_danger)
{
    for (enum synth_layer layer = 0; layer < SYNTH_LAYER_COUNT; layer++) {
        bool is_heard = layer == SYNTH_LAYER_MAIN || in_danger;
        audio->device->alSourcef(audio->sources[layer], AL_GAIN, is_heard ? audio->music_gain : 0);
        audio->device->alSourcef(audio->sources[layer], AL_PITCH, in_danger ? danger_speed : 1);
    }
}

void audio_set_music(struct audio *audio, const struct json *music, bool in_danger)
{
    if (!audio)
        return;
    music = audio->music_gain > 0 ? music : NULL;
    if ((!music && !audio->music) || !ensure_open(audio))
        return;
    mix_music(audio, in_danger);
    if (music && audio->music && json_equal(music, audio->music))
        return;
    json_free(audio->music);
    audio->music = music ? json_copy(music) : NULL;
    for (enum synth_layer layer = 0; layer < SYNTH_LAYER_COUNT; layer++) {
        load(audio, (int)layer, music, layer, 0);
        audio->device->alSourcei(audio->sources[layer], AL_LOOPING,
                                 json_get_boolean(music, "loops", false));
    }
    /* Started in one call, the layers stay in step. */
    audio->device->alSourcePlayv(SYNTH_LAYER_COUNT, audio->sources);
}
