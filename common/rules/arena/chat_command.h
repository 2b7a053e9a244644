/* The channels of chat, and the commands with which a line may choose one. The client and the
 * server both read them, so that a mistyped whisper is never said aloud, whichever of the two is
 * the older. */
#pragma once

#define CHAT_UNKNOWN_COMMAND \
    "Not sent. Use /w NAME, /team, /room, /lobby or /spectators; // says a /."

enum chat_channel {
    CHAT_LOBBY,
    CHAT_ROOM,
    CHAT_TEAM,
    CHAT_WHISPER,
    CHAT_SPECTATORS, /* of one battle */
    CHAT_TOURNAMENT, /* of one tournament */
};
extern const char *const chat_channel_words[]; /* by value, ending with NULL */

enum chat_command_kind {
    CHAT_COMMAND_NONE, /* ordinary words, or words that begin with "//" */
    CHAT_COMMAND_CHANNEL,
    CHAT_COMMAND_UNKNOWN,
};

struct chat_command {
    enum chat_command_kind kind;
    enum chat_channel channel; /* where CHAT_COMMAND_CHANNEL sends the line */
    const char *rest;          /* within the line: what follows the command */
};

/* Reads a line that has no space before it. A command may be in either case. */
struct chat_command chat_command_read(const char *line);
