/* Messages come through whole however they are split into frames, and the frames into reads. */
#include "common/net/websocket.h"

#include <string.h>

#include "tests/unit/base/testing.h"
#include "tests/unit/protocol/samples.h"

enum {
    CONTINUATION = 0x00,
    TEXT = 0x01,
    PING = 0x09,
    FINAL = 0x80,
    MASKED = 0x80,
    MAX_MESSAGE_BYTES = 300 * 1000,
};

/* Its mask is zeroes, which leaves the letters as they are. */
static void add_frame(struct buffer *wire, int first_byte, size_t length, char letter)
{
    size_t length_bytes = length < 126 ? 0 : length <= UINT16_MAX ? 2 : 8;
    size_t short_length = length_bytes == 0 ? length : length_bytes == 2 ? 126 : 127;
    buffer_append(wire, (uint8_t[]){(uint8_t)first_byte, (uint8_t)(MASKED | short_length)}, 2);
    while (length_bytes-- > 0)
        buffer_append(wire, &(uint8_t){(uint8_t)((uint64_t)length >> 8 * length_bytes)}, 1);
    buffer_append(wire, (uint8_t[4]){0}, 4);
    memset(buffer_extend(wire, length), letter, length);
}

static void add_message(struct buffer *wire, struct buffer *expected, uint64_t *seed)
{
    static const size_t lengths[] = {1, 2, 7, 125, 126, 127, 4096, UINT16_MAX, UINT16_MAX + 1};
    int last = sample_number(seed, 3);
    for (int part = 0; part <= last; part++) {
        size_t length = lengths[sample_number(seed, COUNT_OF(lengths))];
        char letter = (char)('a' + sample_number(seed, 26));
        add_frame(wire, (part == 0 ? TEXT : CONTINUATION) | (part == last ? FINAL : 0), length,
                  letter);
        memset(buffer_extend(expected, length), letter, length);
        if (sample_number(seed, 3) == 0)
            add_frame(wire, PING | FINAL, (size_t)sample_number(seed, 4), '?');
    }
    buffer_append_text(expected, "\n");
}

TEST(any_frames_in_any_pieces_give_the_same_lines)
{
    static const size_t longest_pieces[] = {1, 3, 130, 5000, 200 * 1000};
    for (uint64_t round = 1; round <= 20; round++) {
        uint64_t seed = round;
        struct buffer wire = {0}, expected = {0}, lines = {0}, answers = {0};
        for (int message = 0; message < 6; message++)
            add_message(&wire, &expected, &seed);
        struct websocket *websocket = websocket_new(WEBSOCKET_SERVER, MAX_MESSAGE_BYTES);
        int longest = (int)longest_pieces[round % COUNT_OF(longest_pieces)];
        for (size_t at = 0, piece = 0; at < wire.length; at += piece) {
            piece = 1 + (size_t)sample_number(&seed, longest);
            piece = piece < wire.length - at ? piece : wire.length - at;
            assert_true(websocket_receive(websocket, wire.data + at, piece, &lines, &answers));
            if (sample_number(&seed, 50) == 0)
                websocket_send(websocket, "meanwhile\n", strlen("meanwhile\n"), &answers);
        }
        assert_int_equal(lines.length, expected.length);
        assert_memory_equal(lines.data, expected.data, expected.length);
        websocket_free(websocket);
        buffer_free(&answers);
        buffer_free(&lines);
        buffer_free(&expected);
        buffer_free(&wire);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_frames_in_any_pieces_give_the_same_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
