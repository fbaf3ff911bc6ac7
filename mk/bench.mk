# make bench [BENCH='compile codecs peer growth overhead frequencies'] prints speed figures beside their baselines.
.PHONY: bench
bench: all
	@GCC='$(GCC)' BUILD='$(abspath $(BUILD))' bash testsuite/bench/run $(BENCH)
