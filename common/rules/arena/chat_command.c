/* Reading the command at the start of a line of chat. */
#include "common/rules/arena/chat_command.h"

#include <string.h>
#include <strings.h>

const char *const chat_channel_words[] = {"lobby",      "room",       "team", "whisper",
                                          "spectators", "tournament", NULL};

struct chat_command chat_command_read(const char *line)
{
    static const struct {
        const char *word;
        enum chat_channel channel;
    } commands[] = {
        {"/lobby", CHAT_LOBBY},     {"/room", CHAT_ROOM},
        {"/team", CHAT_TEAM},       {"/w", CHAT_WHISPER},
        {"/whisper", CHAT_WHISPER}, {"/msg", CHAT_WHISPER},
        {"/tell", CHAT_WHISPER},    {"/spectators", CHAT_SPECTATORS},
    };
    if (line[0] != '/' || line[1] == '/')
        return (struct chat_command){CHAT_COMMAND_NONE, .rest = line};

    size_t length = strcspn(line, " ");
    const char *rest = line + length + strspn(line + length, " ");
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
        if (strlen(commands[i].word) == length && strncasecmp(line, commands[i].word, length) == 0)
            return (struct chat_command){CHAT_COMMAND_CHANNEL, commands[i].channel, rest};
    return (struct chat_command){CHAT_COMMAND_UNKNOWN, .rest = rest};
}
