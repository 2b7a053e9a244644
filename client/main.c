/* The golemist program. */
#include <locale.h>
#include <signal.h>

#include "client/play.h"
#include "client/routes.h"

int main(int argc, char **argv)
{
    /* Only the character set: JSON's numbers must not follow the user's decimal comma. */
    setlocale(LC_CTYPE, "");
    signal(SIGPIPE, SIG_IGN);
    return play_title(client_subcommands, client_subcommand_count, argc, argv);
}
