/* OpenAL, loaded at run time. Commands that make no sound then start no slower for it, and the game
 * runs where it is not installed. */
#pragma once

#include <AL/al.h>
#include <AL/alc.h>
#include <uv.h>

#include "common/base/attributes.h"

#define DEVICE_FUNCTIONS(X)                           \
    X(LPALCOPENDEVICE, alcOpenDevice)                 \
    X(LPALCCLOSEDEVICE, alcCloseDevice)               \
    X(LPALCCREATECONTEXT, alcCreateContext)           \
    X(LPALCMAKECONTEXTCURRENT, alcMakeContextCurrent) \
    X(LPALCDESTROYCONTEXT, alcDestroyContext)         \
    X(LPALGENSOURCES, alGenSources)                   \
    X(LPALDELETESOURCES, alDeleteSources)             \
    X(LPALGENBUFFERS, alGenBuffers)                   \
    X(LPALDELETEBUFFERS, alDeleteBuffers)             \
    X(LPALBUFFERDATA, alBufferData)                   \
    X(LPALSOURCEI, alSourcei)                         \
    X(LPALSOURCEF, alSourcef)                         \
    X(LPALGETSOURCEI, alGetSourcei)                   \
    X(LPALSOURCEPLAYV, alSourcePlayv)                 \
    X(LPALSOURCESTOP, alSourceStop)

struct device {
    uv_lib_t library;
    ALCdevice *handle;
    ALCcontext *context;
#define X(type, name) type name;
    DEVICE_FUNCTIONS(X)
#undef X
};

/* The default output, made current; or NULL, having printed nothing. */
MUST_USE struct device *device_open(void);

void device_close(struct device *device);
