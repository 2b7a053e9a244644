/* Hot keys on a keyboard that is switched to another alphabet. */
#pragma once

#include <stdint.h>

/* The Latin character on the key that types `typed` in the usual Cyrillic, Greek or Hebrew layout.
 * Any other character comes back as it is. */
uint32_t alphabet_latin_key(uint32_t typed);
