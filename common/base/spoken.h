/* The content and the protocol name a graded item as "Potion[5]". Players read words. */
#pragma once

struct spoken_name {
    char text[160];
};

/* "Potion level 5", and "Potion" for the first level. Any other name stays as it is. */
struct spoken_name spoken_name(const char *name);
