# make install, uninstall, dist and demo.
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
INCLUDEDIR ?= $(PREFIX)/include
LIBDIR ?= $(PREFIX)/lib
DATADIR ?= $(PREFIX)/share
# -fplugin=asmperf looks in PLUGINDIR. -fplugin=asmperf.so is a bare dlopen, which finds the loader.
# Neither place lies under a prefix of the user's own, which therefore keeps the plugin to itself.
ifneq ($(filter /usr /usr/local,$(abspath $(PREFIX))),)
PLUGINDIR ?= $(shell $(GCC) -print-file-name=plugin)
LOADERDIR ?= $(abspath /usr/lib/$(or $(shell $(CC) -print-multiarch),$(shell $(CC) -print-multi-os-directory)))
else
PLUGINDIR ?= $(PREFIX)/lib/asmperf
endif
INSTALL ?= install

VERSION := $(shell sed -n 's/.*AP_VERSION "\(.*\)"/\1/p' model/support/version.h)

# Pairs of a source and its place. Templates (.in) are filled in on the way.
PROGRAMS = $(BUILD)/asmperf.so:$(PLUGINDIR)/asmperf.so \
    $(if $(LOADERDIR),$(LOADER):$(LOADERDIR)/asmperf.so) \
    $(BUILD)/asmperf:$(BINDIR)/asmperf \
    $(LIBRARY):$(LIBDIR)/$(LIBRARY_SONAME)
DATA = plugin/include/asmperf.h:$(INCLUDEDIR)/asmperf.h \
    model/include/libasmperf.h:$(INCLUDEDIR)/libasmperf.h \
    docs/report.schema.json:$(DATADIR)/asmperf/report.schema.json \
    data/machines/generated/LICENSE.TXT:$(DATADIR)/asmperf/LICENSE.LLVM \
    $(BUILD)/asmperf.1:$(DATADIR)/man/man1/asmperf.1 \
    packaging/completion.bash:$(DATADIR)/bash-completion/completions/asmperf
TEMPLATES = packaging/asmperf.pc.in:$(DATADIR)/pkgconfig/asmperf.pc \
    packaging/libasmperf.pc.in:$(LIBDIR)/pkgconfig/libasmperf.pc \
    $(foreach file,asmperf-config.cmake asmperf-config-version.cmake,\
        packaging/$(file).in:$(DATADIR)/cmake/asmperf/$(file))

source_of = $(firstword $(subst :, ,$(1)))
place_of = '$(DESTDIR)$(lastword $(subst :, ,$(1)))'
# A template names what is under the prefix from its own folder, so that the prefix can be moved.
own_folder = $(if $(filter %.pc,$(1)),$${pcfiledir},$${_asmperf_folder})
path_from = $(if $(and $(filter $(PREFIX)/%,$(1)),$(filter $(PREFIX)/%,$(2))),$(call own_folder,$(1))/$(shell \
    realpath -ms --relative-to='$(dir $(1))' '$(2)'),$(2))
fill_in = sed -e 's|@VERSION@|$(VERSION)|' -e 's|@GCC_VERSION@|$(shell $(GCC) -dumpfullversion)|' \
    -e 's|@PLUGIN@|$(call path_from,$(1),$(PLUGINDIR)/asmperf.so)|' \
    $(foreach folder,BINDIR INCLUDEDIR LIBDIR,-e 's|@$(folder)@|$(call path_from,$(1),$($(folder)))|')
outside_prefix = $(filter-out $(abspath $(PREFIX))/%,$(abspath $(addsuffix /asmperf.so,$(PLUGINDIR) $(LOADERDIR))))
define newline


endef

# The pairs and the templates would take such a folder apart, and write elsewhere.
is_awkward = $(or $(word 2,x$(1)x),$(strip $(foreach sign,: ' | & % \,$(findstring $(sign),$(1)))))
ifneq ($(filter install uninstall,$(MAKECMDGOALS)),)
$(foreach folder,PREFIX BINDIR INCLUDEDIR LIBDIR DATADIR PLUGINDIR LOADERDIR,$(if $(call is_awkward,$($(folder))),\
    $(error $(folder) must not hold a space or any of : ' | & % \)))
$(if $(findstring ',$(DESTDIR)),$(error DESTDIR must not hold a '))
endif

.PHONY: install uninstall dist demo
install: all $(BUILD)/asmperf.1
	@$(foreach file,$(outside_prefix),echo 'Installing $(file) outside $(PREFIX), for GCC to find.';)
	$(foreach pair,$(PROGRAMS),$(INSTALL) -D $(call source_of,$(pair)) $(call place_of,$(pair))$(newline))
	$(foreach pair,$(DATA),$(INSTALL) -D -m 644 $(call source_of,$(pair)) $(call place_of,$(pair))$(newline))
	@mkdir -p $(BUILD)/filled
	@$(foreach pair,$(TEMPLATES),$(call fill_in,$(lastword $(subst :, ,$(pair)))) $(call source_of,$(pair)) \
	    > $(BUILD)/filled/file && $(INSTALL) -D -m 644 $(BUILD)/filled/file $(call place_of,$(pair))$(newline))
	@rm -r $(BUILD)/filled
	ln -sf $(LIBRARY_SONAME) '$(DESTDIR)$(LIBDIR)/libasmperf.so'
	@echo 'Compile with -fplugin=$(if $(LOADERDIR),,$(PLUGINDIR)/)asmperf.so'

uninstall:
	rm -f '$(DESTDIR)$(LIBDIR)/libasmperf.so' $(foreach pair,$(PROGRAMS) $(DATA) $(TEMPLATES),$(call place_of,$(pair)))
	@rmdir '$(DESTDIR)$(DATADIR)/cmake/asmperf' '$(DESTDIR)$(DATADIR)/asmperf' \
	    '$(DESTDIR)$(PREFIX)/lib/asmperf' 2>/dev/null || true

$(BUILD)/asmperf.1: packaging/asmperf.1.in packaging/man-page.sh $(BUILD)/asmperf
	sh packaging/man-page.sh $(BUILD)/asmperf $(VERSION) < $< > $@

DIST ?= asmperf-$(VERSION).tar.gz
dist:
	git archive --prefix=asmperf-$(VERSION)/ -o $(DIST) HEAD

# Each instruction set's best-known CPU, so that the figures are the same on every host.
DEMO_FLAGS_x86_64 = -march=znver3
DEMO_FLAGS_aarch64 = -mcpu=neoverse-n1
DEMO_FLAGS_riscv64 = -mtune=sifive-u74
DEMO_FLAGS = -O3 -fopenmp-simd $(DEMO_FLAGS_$(firstword $(subst -, ,$(shell $(GCC) -dumpmachine))))

demo: all
	$(foreach kernel,triad gauss-seidel dot,$(GCC) $(DEMO_FLAGS) -fplugin=$(BUILD)/asmperf.so \
	    -fplugin-arg-asmperf-warn -c examples/$(kernel).c -o $(BUILD)/demo.o$(newline))
