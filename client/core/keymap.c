/* The player's keys. They are saved as pairs of characters: the game's key, then the player's. */
#include "client/core/keymap.h"

#include "client/link/preferences.h"
#include "common/base/buffer.h"

#define SETTING "keys"

bool keymap_can_bind(int key)
{
    return key > ' ' && key <= '~';
}

struct keymap keymap_load(const struct preferences *preferences)
{
    struct keymap keymap = {0};
    for (const char *pair = preferences_text(preferences, SETTING);
         keymap_can_bind(pair[0]) && keymap_can_bind(pair[1]); pair += 2)
        keymap_bind(&keymap, pair[0], pair[1]);
    return keymap;
}

void keymap_save(const struct keymap *keymap, struct preferences *preferences)
{
    struct buffer pairs = {0};
    for (int key = '!'; keymap_can_bind(key); key++)
        if (keymap_pressed_for(keymap, key) != key)
            buffer_format(&pairs, "%c%c", key, keymap_pressed_for(keymap, key));
    preferences_set_text(preferences, SETTING, buffer_text(&pairs));
    buffer_free(&pairs);
}

void keymap_bind(struct keymap *keymap, int key, int pressed)
{
    uint32_t displaced = keymap_key_for(keymap, (uint32_t)pressed);
    keymap->pressed[displaced] = (char)keymap_pressed_for(keymap, key);
    keymap->pressed[key] = (char)pressed;
}

int keymap_pressed_for(const struct keymap *keymap, int key)
{
    return keymap_can_bind(key) && keymap->pressed[key] != 0 ? keymap->pressed[key] : key;
}

uint32_t keymap_key_for(const struct keymap *keymap, uint32_t pressed)
{
    for (int key = '!'; keymap_can_bind(key); key++)
        if ((uint32_t)keymap_pressed_for(keymap, key) == pressed)
            return (uint32_t)key;
    return pressed;
}
