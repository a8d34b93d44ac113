// How our keys in Redis begin. A change to what lies under one needs a new version in it.
#pragma once

namespace pdftx::cache {

constexpr const char* paragraph_prefix = "pdftx:v1:paragraph:";
constexpr const char* document_prefix = "pdftx:v1:document:";
constexpr const char* lease_prefix = "pdftx:v1:lease:";

}  // namespace pdftx::cache
