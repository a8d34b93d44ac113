#include "pdf/faint_pictures.hpp"

#include <algorithm>

namespace pdftx::pdf {
namespace {

constexpr double most_pixels = 1'000'000;

/// Letters cover less of their box than this; the blurred shadow of a button or a photograph covers more.
constexpr double most_covered = 0.3;
constexpr unsigned char barely_visible = 24;

bool is_faint(const Object& mask) {
    const double pixels = number_of(entry(mask, "/Width")) * number_of(entry(mask, "/Height"));
    if (pixels > most_pixels || number_of(entry(mask, "/BitsPerComponent")) != 8 ||
        name_of(entry(mask, "/Filter")) != "/FlateDecode" || !entry(mask, "/Decode").isNull()) {
        return false;
    }
    const std::string alpha = data_of(mask);
    const auto covered = std::ranges::count_if(alpha, [](unsigned char value) { return value > barely_visible; });
    return static_cast<double>(covered) < most_covered * static_cast<double>(alpha.size());
}

}  // namespace

bool FaintPictures::contains(const Object& picture) {
    const auto [found, is_new] = known_.try_emplace(picture.getObjGen());
    if (is_new) {
        found->second = is_faint(entry(picture, "/SMask"));
    }
    return found->second;
}

}  // namespace pdftx::pdf
