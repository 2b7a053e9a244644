/* Parts an address from its invitation. */
#include "client/link/invitation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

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

static bool read_word(const char *text, char *word, size_t size)
{
    static const char allowed[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
    return text[strspn(text, allowed)] == '\0' && text_copy(word, size, text);
}

/* A link that was damaged on its way still opens the arena, so what cannot be read is left out. */
static void read_fragment(char *fragment, struct invited_address *parsed)
{
    struct link_place *place = &parsed->place;
    const struct {
        const char *name;
        char *word;
        size_t size;
        int64_t *number;
    } parts[] = {
        {"invite=", parsed->invitation, sizeof parsed->invitation, NULL},
        {"page=", place->page, sizeof place->page, NULL},
        {"code=", place->room_code, sizeof place->room_code, NULL},
        {"name=", place->name, sizeof place->name, NULL},
        {"login=", place->login_code, sizeof place->login_code, NULL},
        {"party=", place->party_code, sizeof place->party_code, NULL},
        {"room=", .number = &place->room},
        {"watch=", .number = &place->watch},
        {"replay=", .number = &place->replay},
        {"turn=", .number = &place->turn},
        {"tournament=", .number = &place->tournament},
    };
    fragment[strcspn(fragment, " .,;)>")] = '\0'; /* the sentence that it was pasted with */
    for (char *pair; (pair = strsep(&fragment, "&")) != NULL;) {
        for (size_t index = 0; index < COUNT_OF(parts); index++) {
            size_t length = strlen(parts[index].name);
            if (strncmp(pair, parts[index].name, length) != 0)
                continue;
            if (parts[index].word &&
                !read_word(pair + length, parts[index].word, parts[index].size))
                parts[index].word[0] = '\0';
            if (parts[index].number &&
                !text_to_integer(pair + length, 0, INT32_MAX, parts[index].number))
                *parts[index].number = 0;
        }
    }
}

/* It goes into a request, so it ends at the first character that has no place in a path. */
static void read_path(const char *text, char path[LINK_PATH_SIZE])
{
    size_t length = 0;
    while (text[length] > ' ' && text[length] <= '~' && strchr("?#", text[length]) == NULL)
        length++;
    while (length > 0 && text[length - 1] == '/')
        length--;
    snprintf(path, LINK_PATH_SIZE, "%.*s", (int)length, text);
}

bool invited_address_parse(const char *text, struct invited_address *parsed,
                           struct problem *problem)
{
    *parsed = (struct invited_address){0};
    char *whole = unwrap(text), *address = whole;
    uint16_t port = strncasecmp(whole, "https://", strlen("https://")) == 0 ? HTTPS_PORT
                    : strncasecmp(whole, "http://", strlen("http://")) == 0 ? HTTP_PORT
                                                                            : NET_DEFAULT_PORT;
    char *fragment = strchr(whole, '#');
    bool is_link = port != NET_DEFAULT_PORT || fragment != NULL;
    if (port != NET_DEFAULT_PORT)
        address = strstr(whole, "//") + 2;
    if (fragment != NULL)
        read_fragment(fragment + 1, parsed);
    char *rest = address + strcspn(address, is_link ? "/?#" : "/");
    const char *invitation = *rest != '\0' ? rest + 1 : "";
    if (is_link)
        read_path(rest, parsed->path);
    *rest = '\0';
    struct net_endpoint endpoint;
    bool is_read =
        (is_link || read_word(invitation, parsed->invitation, sizeof parsed->invitation) ||
         problem_set(problem,
                     "that is not an address; write HOST, HOST:PORT or HOST/INVITATION")) &&
        net_endpoint_parse(address, port, &endpoint, problem);
    if (is_read)
        net_endpoint_format(&endpoint, parsed->address);
    free(whole);
    return is_read;
}
