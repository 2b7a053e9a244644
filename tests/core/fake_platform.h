/* A platform with only the hooks that every one must have. The test moves its clock. */
#pragma once

#include "client/platform/platform.h"

struct fake_platform {
    struct platform platform;
    struct json *saved[2]; /* by enum saved_document */
    uint64_t now_ms;
    unsigned char last_random;
};

void fake_platform_open(struct fake_platform *fake);
void fake_platform_close(struct fake_platform *fake);
