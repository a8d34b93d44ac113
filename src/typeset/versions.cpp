#include "base/versions.hpp"

#include <fontconfig/fontconfig.h>
#include <hb.h>

namespace pdftx {

LibraryVersions typeset_libraries() {
    const int packed = FcGetVersion();  // Two decimal digits a part.
    return {{"HarfBuzz", hb_version_string()},
            {"fontconfig", dotted(packed / 10000, packed / 100 % 100, packed % 100)}};
}

}  // namespace pdftx
