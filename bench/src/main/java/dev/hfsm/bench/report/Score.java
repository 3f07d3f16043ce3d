package dev.hfsm.bench.report;

/**
 * What a run measured for one call. Times are in nanoseconds.
 *
 * @param error half the 99.9% confidence interval of the mean
 * @param samples how many iterations were timed, or in a sampled run how many calls
 * @param p99 the 99th percentile of the samples
 * @param worst the longest sample
 * @param allocated in bytes
 */
record Score(double mean, double error, long samples, double p99, double worst, double allocated) {}
