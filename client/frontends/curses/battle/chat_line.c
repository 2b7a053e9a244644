/* The line on which chat is typed in a battle. */
#include "client/frontends/curses/battle/chat_line.h"

#include "client/frontends/curses/theme.h"
#include "client/screens/scene/names.h"

void chat_line_open(struct chat_line *line, enum chat_channel channel)
{
    line->is_open = true;
    line->channel = channel;
    editor_start(&line->editor, NULL, CHAT_TYPED_MAX_BYTES, false);
}

void chat_line_draw(const struct chat_line *line, struct canvas *canvas)
{
    int y = canvas->height - 1;
    canvas_fill(canvas, (struct rect){0, y, canvas->width, 1},
                (struct ink){.background = THEME_KEYS_BACKGROUND}, " ");
    struct label prompt = label_format("To the %s (Tab): ", chat_channel_word(line->channel));
    int x = 1 + canvas_text(canvas, 1, y, canvas->width, theme_ink(STYLE_KEY), prompt.text);
    editor_draw(&line->editor, canvas, x, y, canvas->width - x - 1);
}

void chat_line_input(struct chat_line *line, struct screen *screen, const struct input *input)
{
    if (input->kind == INPUT_TAB) {
        line->channel = line->channel == CHAT_TEAM ? CHAT_ROOM : CHAT_TEAM;
    } else if (input->kind == INPUT_ENTER) {
        line->is_open = false;
        chat_say(screen, line->channel, line->editor.text);
    } else if (input->kind == INPUT_ESCAPE) {
        line->is_open = false;
    } else {
        editor_input(&line->editor, input);
    }
}
