/* Typing chat on the bottom line, so that the battle stays in view. */
#pragma once

#include "client/frontends/curses/editor.h"
#include "client/screens/chat/chat.h"

struct chat_line {
    bool is_open;
    enum chat_channel channel;
    struct editor editor;
};

void chat_line_open(struct chat_line *line, enum chat_channel channel);
void chat_line_draw(const struct chat_line *line, struct canvas *canvas);

/* Enter says the line through `screen`, Esc drops it, and Tab changes who hears it. */
void chat_line_input(struct chat_line *line, struct screen *screen, const struct input *input);
