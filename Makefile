# make [GCC=gcc-12] [BUILD=build] builds the plugin for that compiler, the command and the library.
GCC ?= gcc
BUILD ?= build
CFLAGS ?= -O2 -g
# A built-in rule would make the folder cli/commands/machine from machine.c.
MAKEFLAGS += --no-builtin-rules

ifneq ($(filter deps,$(MAKECMDGOALS)),)
# The other rules ask the compiler about itself, so they are read by a second make, once it is there.
GOALS := $(filter-out deps,$(MAKECMDGOALS))
.PHONY: $(MAKECMDGOALS)
deps:
	@GCC='$(GCC)' sh packaging/deps.sh $(or $(GOALS),check)
	+@$(if $(GOALS),$(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$$(nproc)) $(GOALS))
$(GOALS): deps
	@:
else

WARNINGS = -Wall -Wextra $(WERROR)
AP_CPPFLAGS = -D_GNU_SOURCE -Imodel $(CPPFLAGS)
AP_CFLAGS = -std=c11 -fPIC -fvisibility=hidden -ffunction-sections -fdata-sections $(WARNINGS) $(CFLAGS)
MODEL_LIBS = -lyaml -ljansson -lzstd -liberty -Wl,--exclude-libs,libiberty.a -lm

sources = $(sort $(shell find $(1) -name '*.c'))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

MODEL_OBJECTS := $(call objects,$(filter-out model/library/%,$(call sources,model)))
MODEL := $(BUILD)/libmodel.a

.PHONY: all clean
.DELETE_ON_ERROR:
all: $(MODEL)

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(AP_CPPFLAGS) $(AP_CFLAGS) -MMD -MP -c $< -o $@

# Quick append keeps members of the same name from different folders.
$(MODEL): $(MODEL_OBJECTS)
	@rm -f $@
	$(AR) qcs $@ $^

clean:
	rm -rf $(BUILD)

include $(sort $(wildcard mk/*.mk))
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)

endif
