/* The steps of the Glicko-2 paper, with its names for the quantities. */
#include "common/rules/arena/glicko.h"

#include <math.h>

static const double base_rating = 1500;
static const double initial_deviation = 350;
static const double initial_volatility = 0.06;
static const double scale = 173.7178;
static const double tau = 0.5;
static const double tolerance = 0.000001;
static const double pi = 3.14159265358979323846;

/* The search converges in under twenty steps. This only guards against input that is not a number.
 */
enum {
    MAX_ITERATIONS = 100
};

struct glicko_rating glicko_initial(void)
{
    return (struct glicko_rating){base_rating, initial_deviation, initial_volatility};
}

struct period {
    double phi;
    double sigma;
    double v;
    double delta;
};

/* The function whose root is the logarithm of the new volatility, squared. */
static double f(const struct period *period, double x)
{
    double spread = period->phi * period->phi + period->v + exp(x);
    return exp(x) * (period->delta * period->delta - spread) / (2 * spread * spread) -
           (x - log(period->sigma * period->sigma)) / (tau * tau);
}

/* Step 5: the Illinois algorithm. */
static double new_volatility(const struct period *period)
{
    double a = log(period->sigma * period->sigma);
    double surprise = period->delta * period->delta - period->phi * period->phi - period->v;
    double b = surprise > 0 ? log(surprise) : a - tau;
    for (int k = 1; surprise <= 0 && f(period, b) < 0 && k < MAX_ITERATIONS; k++)
        b -= tau;
    double f_a = f(period, a);
    double f_b = f(period, b);
    for (int i = 0; fabs(b - a) > tolerance && i < MAX_ITERATIONS; i++) {
        double c = a + (a - b) * f_a / (f_b - f_a);
        double f_c = f(period, c);
        if (f_c * f_b <= 0) {
            a = b;
            f_a = f_b;
        } else {
            f_a /= 2;
        }
        b = c;
        f_b = f_c;
    }
    return exp(a / 2);
}

struct glicko_rating glicko_update(struct glicko_rating player, const struct glicko_game *games,
                                   int count)
{
    double information = 0; /* 1 / v */
    double improvement = 0; /* delta / v */
    for (int i = 0; i < count; i++) {
        double opponent_phi = games[i].opponent.deviation / scale;
        double g = 1 / sqrt(1 + 3 * opponent_phi * opponent_phi / (pi * pi));
        double expected = 1 / (1 + exp(-g * (player.rating - games[i].opponent.rating) / scale));
        information += g * g * expected * (1 - expected);
        improvement += g * (games[i].score - expected);
    }
    double phi = player.deviation / scale;
    double sigma = player.volatility;
    if (information > 0) {
        sigma = new_volatility(
            &(struct period){phi, sigma, 1 / information, improvement / information});
    }
    double new_phi = 1 / sqrt(1 / (phi * phi + sigma * sigma) + information);
    return (struct glicko_rating){player.rating + scale * new_phi * new_phi * improvement,
                                  fmin(scale * new_phi, initial_deviation), sigma};
}
