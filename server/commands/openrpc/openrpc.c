/* Prints the protocol's document. */
#include "server/commands/openrpc/openrpc.h"

#include <errno.h>
#include <string.h>

#include "common/schema/schema.h"

const struct cli_command openrpc_command = {
    .name = "golemistd openrpc",
    .summary = "Print the OpenRPC document that describes the protocol.",
};

int openrpc_main(int argc, char **argv)
{
    struct cli_result parsed;
    if (!cli_parse(&openrpc_command, argc, argv, NULL, &parsed))
        return parsed.exit_code;
    cli_result_free(&parsed);

    struct schemas *schemas = schemas_load();
    struct json *document = schemas_openrpc(schemas);
    struct buffer text = {0};
    json_print_pretty(document, &text);
    json_free(document);
    schemas_free(schemas);

    int exit_code = CLI_EXIT_SUCCESS;
    if (fputs(text.data, stdout) == EOF || fflush(stdout) != 0)
        exit_code = cli_failure(&openrpc_command, "cannot write: %s", strerror(errno));
    buffer_free(&text);
    return exit_code;
}
