/* Recognises a renewed certificate. Renewing often changes the key, but keeps the host names that
 * an authority vouches for. Lists of names are as in struct tls_identity. */
#pragma once

#include <stdbool.h>

/* Whether the list holds this host, in any case of letters. */
bool renewal_names_include(const char *names, const char *host);

/* Whether the old list has names, and the new one has them all. One shared name is not enough,
 * since a name that the arena has given up may have a new owner. */
bool renewal_keeps_names(const char *old_names, const char *new_names);
