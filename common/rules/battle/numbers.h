/* Small integer helpers for the rules and the AI. */
#pragma once

static inline int lesser(int a, int b)
{
    return a < b ? a : b;
}

static inline int greater(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp(int value, int least, int most)
{
    return lesser(greater(value, least), most);
}

static inline int sign(int value)
{
    return (value > 0) - (value < 0);
}
