/* The `chat.*` methods. */
#pragma once

struct arena;
struct chat;
struct expeditions;
struct gate;
struct ignores;

struct chat_method_services {
    struct arena *arena;
    struct chat *chat;
    struct ignores *ignores;
    struct expeditions *expeditions;
    struct tournaments *tournaments;
};

/* Copies `services`. What it points to must outlive the gate. */
void chat_methods_add(struct gate *gate, const struct chat_method_services *services);
