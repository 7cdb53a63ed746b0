// Times OMPEval's exact equities on one thread, as `philos equity RANGE... --threads 1 --json` does ours.
//
//     c++ -O3 -march=native -pthread -I OMPEval/omp ompeval.cpp OMPEval/omp/*.cpp -o ompeval
//     ./ompeval 2c4c5h QQ+,AKs A2s+ random      # the board, which may be "", and then the ranges

#include <cstdio>
#include <ctime>
#include <vector>

#include "EquityCalculator.h"

int main(int count, char **words) {
    if (count < 4) {
        std::fputs("usage: ompeval BOARD RANGE RANGE...\n", stderr);
        return 2;
    }
    // This builds the evaluator's tables, which is not timed.
    omp::EquityCalculator calculator;

    const std::clock_t start = std::clock();
    const std::vector<omp::CardRange> ranges(words + 2, words + count);
    if (!calculator.start(ranges, omp::CardRange::getCardMask(words[1]), 0, true, 0, nullptr, 0.2, 1)) {
        std::fputs("error: these cards cannot be dealt\n", stderr);
        return 1;
    }
    calculator.wait();
    const double seconds = double(std::clock() - start) / CLOCKS_PER_SEC;

    const auto results = calculator.getResults();
    for (unsigned player = 0; player < results.players; ++player) {
        std::printf("%.6f ", results.equity[player]);
    }
    std::printf("in %.4f s\n", seconds);
}
