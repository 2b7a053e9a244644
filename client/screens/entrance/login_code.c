/* Shows a login code. sign_in.c asks for it on the other device. */
#include "client/screens/entrance/login_code.h"

#include "client/core/app.h"
#include "client/core/dialog.h"
#include "client/link/link.h"
#include "common/json/json.h"

static void on_made(struct screen *screen, const struct json *result)
{
    const char *name = link_account_name(app_link(screen->app));
    dialog_tell(screen->app, "Play on another device",
                "Join this arena there as %s, and type this login code:\n\n  %s\n\n"
                "It works once, within %d minutes. Whoever has it can play as you.",
                name, json_get_string(result, "code", ""), json_get_int(result, "minutes", 0));
}

void login_code_show(struct screen *screen, const struct choice *choice)
{
    (void)choice;
    screen_call(screen, "account.login_code", NULL, on_made);
}
