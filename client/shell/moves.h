/* What each command of the shell dungeon does. `operand` is NULL if none was given. */
#pragma once

#include "client/shell/delve.h"

MUST_USE bool move_cd(struct delve *delve, const char *operand);
MUST_USE bool move_descend(struct delve *delve, const char *operand);
MUST_USE bool move_ls(struct delve *delve, const char *operand);
MUST_USE bool move_battle(struct delve *delve, const char *operand);
MUST_USE bool move_pwd(struct delve *delve, const char *operand);
MUST_USE bool move_status(struct delve *delve, const char *operand);
MUST_USE bool move_buy(struct delve *delve, const char *operand);
MUST_USE bool move_use(struct delve *delve, const char *operand);
MUST_USE bool move_todo(struct delve *delve, const char *operand);
