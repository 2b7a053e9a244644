/* Which characters may reach a terminal, and their ASCII stand-ins. */
#include "client/core/glyphs.h"

#include <utf8proc.h>

#include "common/base/text.h"

enum {
    REPLACEMENT_CHARACTER = 0xFFFD,
    MAX_DECOMPOSED = 4,
};

uint32_t glyph_next(const char **text)
{
    int32_t character = text_next(text);
    return character == 0 || text_character_is_safe(character) ? (uint32_t)character
                                                               : REPLACEMENT_CHARACTER;
}

static const struct {
    char stand_in;
    const char *symbols;
} stand_ins[] = {
    {'-', "─━╌┄–—−·"}, {'=', "═≡≈"},    {'|', "│┃║╎┆▏▕"}, {'+', "┌┐└┘├┤┬┴┼╭╮╰╯╔╗╚╝╠╣╦╩╬┏┓┗┛✓✔✚±†"},
    {'/', "╱÷◢◤"},     {'\\', "╲◣◥"},   {'x', "×✗✘╳"},    {'#', "█▓■▪▇▆▅▉▊▋▣▙▛▜▟▚▞"},
    {'"', "▀“”"},      {'_', "▄▁▂▃"},   {'[', "▐"},       {']', "▌"},
    {':', "▒"},        {'.', "░…∙˙▖▗"}, {'\'', "‘’▘▝"},   {'>', "▸▶►▷→›»≥⇒"},
    {'<', "◂◀◄◁←‹«≤"}, {'^', "▴▲△↑"},   {'v', "▾▼▽↓"},    {'*', "●•◆★☆✦✧✶✹✱❄♦♥"},
    {'o', "○◦◇□°◌"},   {'O', "◉◎◈"},    {'~', "∼≋"},      {'!', "‼⚠⚑"},
};

char glyph_ascii(uint32_t character)
{
    if (character < 0x80)
        return (char)character;
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++) {
        const char *symbols = stand_ins[i].symbols;
        for (uint32_t symbol = glyph_next(&symbols); symbol != 0; symbol = glyph_next(&symbols))
            if (symbol == character)
                return stand_ins[i].stand_in;
    }
    utf8proc_int32_t parts[MAX_DECOMPOSED];
    utf8proc_ssize_t count =
        utf8proc_decompose_char((utf8proc_int32_t)character, parts, MAX_DECOMPOSED,
                                UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL);
    bool is_letter = count > 0 && count <= MAX_DECOMPOSED && parts[0] >= ' ' && parts[0] < 0x7F;
    return (char)(is_letter ? parts[0] : '?');
}
