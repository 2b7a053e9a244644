/* Shows a login code. sign_in.c asks for it on the other device. */
#include "client/screens/entrance/login_code.h"

#include "client/core/dialog.h"

static void on_made(struct screen *screen)
{
    const struct code_view *made = FETCHED(screen, code_view);
    const char *name = link_account_name(app_link(screen->app));
    dialog_tell(screen->app, "Play on another device",
                "Join this arena there as %s, and type this login code:\n\n  %s\n\n"
                "It works once, within %d minutes. Whoever has it can play as you.",
                name, made->code, made->minutes);
}

void login_code_show(struct screen *screen, const struct choice *choice)
{
    (void)choice;
    screen_fetch(screen, "account.login_code", NULL, SHAPE(code_view), on_made);
}
