/* The replay viewer in plain mode. */
#include "client/frontends/plain/battle/printers.h"
#include "client/frontends/plain/battle/telling.h"
#include "client/screens/replay/viewer.h"

/* After a seek the log is written anew, so this tells all that led there. */
static void narrate(void *told, struct screen *screen, struct plain *plain)
{
    const struct viewer *viewer = screen->state;
    tell_log(plain, &viewer->player.scene.log, told);
}

static bool typed(void *told, struct screen *screen, struct plain *plain, const char *text)
{
    (void)told;
    const struct viewer *viewer = screen->state;
    return tell_if_asked(plain, &viewer->player.scene, text);
}

const struct printer viewer_printer = {
    .type = &viewer_screen,
    .state_size = sizeof(size_t),
    .narrate = narrate,
    .typed = typed,
};
