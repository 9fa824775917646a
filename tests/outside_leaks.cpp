// Linked into sanitized programs that draw, so that LeakSanitizer reports only our own leaks.

// SDL unloads Mesa's driver, whose memory would then look leaked. With this it stays loaded.
extern "C" int dlclose(void* /*library*/) {
  return 0;
}

// SDL never has D-Bus free what it holds.
extern "C" const char* __lsan_default_suppressions() {
  return "leak:libdbus-1.so\n";
}

extern "C" const char* __lsan_default_options() {
  return "print_suppressions=0";
}
