/* Which key the player presses for each of the game's letter keys.
 *
 * Binding always swaps two keys, so every action keeps exactly one, whatever screen it is on. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct preferences;

/* All zeroes is the default keys. */
struct keymap {
    char pressed[128]; /* by the game's key; 0 when it is itself */
};

/* Whether a key can be bound: printable ASCII, but not the space. */
bool keymap_can_bind(int key);

struct keymap keymap_load(const struct preferences *preferences);
void keymap_save(const struct keymap *keymap, struct preferences *preferences);

/* Makes `pressed` do what `key` does by default. What it did goes to the key that is left free. */
void keymap_bind(struct keymap *keymap, int key, int pressed);

int keymap_pressed_for(const struct keymap *keymap, int key);

/* The game's key that a pressed character counts as. */
uint32_t keymap_key_for(const struct keymap *keymap, uint32_t pressed);
