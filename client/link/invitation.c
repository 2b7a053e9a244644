/* Parts an address from its invitation. */
#include "client/link/invitation.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"

#define COMMAND "golemist join "
#define WRAPPING " \t\r\n'\""

/* The caller frees it. */
static char *unwrap(const char *text)
{
    text += strspn(text, WRAPPING);
    if (strncmp(text, COMMAND, strlen(COMMAND)) == 0)
        text += strlen(COMMAND);
    text += strspn(text, WRAPPING);
    size_t length = strlen(text);
    while (length > 0 && strchr(WRAPPING, text[length - 1]) != NULL)
        length--;
    return memory_format("%.*s", (int)length, text);
}

static bool read_invitation(const char *text, char invitation[INVITATION_SIZE],
                            struct problem *problem)
{
    static const char allowed[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
    return (text[strspn(text, allowed)] == '\0' && text_copy(invitation, INVITATION_SIZE, text)) ||
           problem_set(problem, "that is not an address; write HOST, HOST:PORT or HOST/INVITATION");
}

bool invited_address_parse(const char *text, struct invited_address *parsed,
                           struct problem *problem)
{
    char *address = unwrap(text);
    char *slash = strchr(address, '/');
    if (slash != NULL)
        *slash = '\0';
    struct net_endpoint endpoint;
    bool is_read = read_invitation(slash != NULL ? slash + 1 : "", parsed->invitation, problem) &&
                   net_endpoint_parse(address, NET_DEFAULT_PORT, &endpoint, problem);
    if (is_read)
        net_endpoint_format(&endpoint, parsed->address);
    free(address);
    return is_read;
}
