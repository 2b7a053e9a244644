/* The commands with which a line of chat may begin. The client and the server both read them, so
 * that a mistyped whisper is never said aloud, whichever of the two is the older. */
#pragma once

#define CHAT_UNKNOWN_COMMAND \
    "Not sent. The commands are /w NAME, /team, /room and /lobby; // says a /."

enum chat_command_kind {
    CHAT_COMMAND_NONE, /* ordinary words, or words that begin with "//" */
    CHAT_COMMAND_CHANNEL,
    CHAT_COMMAND_WHISPER,
    CHAT_COMMAND_UNKNOWN,
};

struct chat_command {
    enum chat_command_kind kind;
    const char *channel; /* the protocol's word for where the command sends the line, or NULL */
    const char *rest;    /* within the line: what follows the command */
};

/* Reads a line that has no space before it. A command may be in either case. */
struct chat_command chat_command_read(const char *line);
