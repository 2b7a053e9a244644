/* When the sound device is open. Its mixer is a thread, so the process's threads tell. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "client/platform/native/audio.h"
#include "common/json/json.h"

static int count_threads(uv_loop_t *loop)
{
    uv_fs_t listing;
    int count = uv_fs_scandir(loop, &listing, "/proc/self/task", 0, NULL);
    uv_fs_req_cleanup(&listing);
    return count;
}

static void music_stops_at_rest_and_starts_again(void **state)
{
    (void)state;
    static const char tune[] = "{\"step_ms\": 100, \"loops\": true,"
                               " \"voices\": [{\"wave\": \"sine\", \"notes\": \"A3\"}]}";
    struct json *music = json_parse(tune, strlen(tune), NULL);
    setenv("ALSOFT_DRIVERS", "null", 1);
    unsetenv("SSH_CONNECTION");
    unsetenv("SSH_TTY");
    uv_loop_t loop;
    uv_loop_init(&loop);
    struct audio *audio = audio_create(&loop, 1);
    audio_set_volume(audio, 50, 50);
    for (int round = 0; round < 2; round++) {
        audio_set_music(audio, music, false);
        int playing = count_threads(&loop);
        uv_run(&loop, UV_RUN_DEFAULT);
        assert_true(count_threads(&loop) < playing);
    }
    audio_destroy(audio);
    uv_run(&loop, UV_RUN_DEFAULT);
    assert_int_equal(uv_loop_close(&loop), 0);
    json_free(music);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(music_stops_at_rest_and_starts_again)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
