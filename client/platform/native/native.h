/* The platform of a program on Linux: libuv, OpenSSL, OpenAL, Avahi, and the user's own folders. */
#pragma once

#include "client/platform/platform.h"

struct guest;
struct uv_loop_s;

/* Makes a platform with a loop of its own, or on `loop` unless that is NULL. It has sound only if
 * that is wanted. */
MUST_USE struct platform *native_open(struct uv_loop_s *loop, bool wants_sound);

/* Makes a platform for a stranger, with only the required hooks. It saves in the guest's folder,
 * and reaches nothing but the arena behind `socket`, to which it names the guest's address. Both
 * arguments must outlive it. */
MUST_USE struct platform *native_open_for_guest(const struct guest *guest, const char *socket);

/* Waits until something happens, and deals with it. */
void native_wait(struct platform *platform);

/* Everything that used the platform must have let go of it. */
void native_close(struct platform *platform);

/* For a front end, which has handles of its own. */
struct uv_loop_s *native_loop(struct platform *platform);

/* Whether the user's locale shows more than ASCII. */
bool native_locale_is_utf8(void);

/* The path of this program, which the caller frees; or NULL. */
MUST_USE char *native_program_path(void);
