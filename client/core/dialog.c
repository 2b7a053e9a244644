/* Small screens that ask one thing. */
#include "client/core/dialog.h"

#include <stdlib.h>

#include "common/base/memory.h"

struct dialog {
    struct screen *owner; /* below the dialog, so open for as long as the dialog is */
    char *title, *text, *label, *initial;
    size_t limit_bytes;
    bool secret, picks_file;
    void (*answered)(struct screen *owner, const char *text);
    void (*confirmed)(struct screen *owner);
};

static void submit(struct screen *screen, const char *text)
{
    const struct dialog *dialog = screen->state;
    screen_close(screen);
    dialog->answered(dialog->owner, text);
}

static void confirm(struct screen *screen, const struct choice *choice)
{
    const struct dialog *dialog = screen->state;
    screen_dismiss(screen, choice);
    dialog->confirmed(dialog->owner);
}

static void describe(struct screen *screen, struct view *view)
{
    const struct dialog *dialog = screen->state;
    view->layout = LAYOUT_DIALOG;
    line_text(&view->title, STYLE_TITLE, "%s", dialog->title);
    if (dialog->text != NULL)
        pane_paragraphs(view_pane(view, PLACE_TOP, NULL), STYLE_NORMAL, dialog->text);
    if (dialog->answered != NULL) {
        view_text_box(view, dialog->label, dialog->initial, dialog->limit_bytes, submit);
        view->text_box.secret = dialog->secret;
        view->text_box.picks_file = dialog->picks_file;
    } else if (dialog->confirmed != NULL) {
        view_row(view, screen_dismiss, "No, go back")->key = 'n';
        view_row(view, confirm, "%s", dialog->label)->key = 'y';
    } else {
        view_row(view, screen_dismiss, "OK");
    }
}

static void destroy(struct screen *screen)
{
    struct dialog *dialog = screen->state;
    free(dialog->title);
    free(dialog->text);
    free(dialog->label);
    free(dialog->initial);
}

static char *copy_if_any(const char *text)
{
    return text != NULL ? memory_copy_text(text) : NULL;
}

static struct dialog *open_dialog(struct app *app, const char *title)
{
    static const struct screen_type type = {.state_size = sizeof(struct dialog),
                                            .help = "Answer, or go back, which changes nothing.",
                                            .describe = describe,
                                            .destroy = destroy};
    struct dialog *dialog = screen_open(app, &type)->state;
    dialog->title = memory_copy_text(title);
    return dialog;
}

void dialog_ask(struct screen *owner, const struct question *question)
{
    if (owner->closed)
        return;
    struct dialog *dialog = open_dialog(owner->app, question->title);
    dialog->owner = owner;
    dialog->text = copy_if_any(question->text);
    dialog->label = copy_if_any(question->label);
    dialog->initial = copy_if_any(question->initial);
    dialog->limit_bytes = question->limit_bytes;
    dialog->secret = question->secret;
    dialog->picks_file = question->picks_file;
    dialog->answered = question->answered;
}

void dialog_confirm(struct screen *owner, const char *verb, void (*confirmed)(struct screen *owner),
                    const char *format, ...)
{
    if (owner->closed)
        return;
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, format, arguments);
    va_end(arguments);
    struct dialog *dialog = open_dialog(owner->app, "Are you sure?");
    dialog->owner = owner;
    dialog->text = buffer_take(&text);
    dialog->label = memory_copy_text(verb);
    dialog->confirmed = confirmed;
}

void dialog_tell(struct app *app, const char *title, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&text, format, arguments);
    va_end(arguments);
    open_dialog(app, title)->text = buffer_take(&text);
}
