/* Finds the valid name that a mistyped one most likely meant. */
#include "common/base/nearest.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum {
    NEAREST_MAX_LENGTH = 63,
    SHORTEST_ABBREVIATION = 3,
};

static bool same_letter(char left, char right)
{
    return tolower((unsigned char)left) == tolower((unsigned char)right);
}

static int smaller(int left, int right)
{
    return left < right ? left : right;
}

/* The fewest insertions, deletions, changes and swaps of neighbours that turn one into the other.
 */
static size_t edit_distance(const char *from, size_t from_length, const char *to, size_t to_length)
{
    uint8_t cost[NEAREST_MAX_LENGTH + 1][NEAREST_MAX_LENGTH + 1] = {0};
    for (size_t i = 0; i <= from_length; i++) {
        for (size_t j = 0; j <= to_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = (uint8_t)(i + j);
                continue;
            }
            int best = smaller(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = smaller(best, cost[i - 1][j - 1] + !same_letter(from[i - 1], to[j - 1]));
            if (i > 1 && j > 1 && same_letter(from[i - 1], to[j - 2]) &&
                same_letter(from[i - 2], to[j - 1]))
                best = smaller(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = (uint8_t)best;
        }
    }
    return cost[from_length][to_length];
}

void nearest_consider(struct nearest *nearest, const char *candidate)
{
    size_t typed_length = strlen(nearest->typed);
    size_t candidate_length = strlen(candidate);
    if (typed_length > NEAREST_MAX_LENGTH || candidate_length > NEAREST_MAX_LENGTH)
        return;

    size_t distance = edit_distance(nearest->typed, typed_length, candidate, candidate_length);
    bool is_abbreviation = typed_length >= SHORTEST_ABBREVIATION &&
                           strncmp(candidate, nearest->typed, typed_length) == 0;
    bool is_close = distance <= 1 + typed_length / 4 && distance < typed_length;
    if ((is_close || is_abbreviation) && (nearest->best == NULL || distance < nearest->distance)) {
        nearest->best = candidate;
        nearest->distance = distance;
    }
}
