// Older Clangs cannot compile qpdf 11.3's JSON.hh as C++20. We never use the class, so its name is enough.
#define JSON_HH
class JSON;
