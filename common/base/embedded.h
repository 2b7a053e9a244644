/*
 * Files built into a program. In a CMakeLists.txt,
 *     golemist_embed(common_content embedded_content common/data *.json)
 * defines `extern const struct embedded_folder embedded_content;`.
 */
#pragma once

#include <stddef.h>

struct embedded_file {
    const char *path; /* relative to the folder */
    const char *text; /* `length` bytes followed by a zero byte */
    size_t length;
};

struct embedded_folder {
    const struct embedded_file *files; /* sorted by path */
    size_t count;
};
