/* hello, ping, rpc.discover and content.get: what anyone may ask. */
#pragma once

#include "server/api/gate.h"

struct admission;
struct house_rules;
struct log;

/* The texts must outlive the gate. */
struct greeting {
    const char *server_name;
    const char *motd;
    const char *arena_id;
    const char *fingerprint; /* may change in place */
    bool allows_imports;
};

void session_methods_add(struct gate *gate, const struct greeting *greeting,
                         struct admission *admission, const struct house_rules *rules,
                         const struct log *log);
