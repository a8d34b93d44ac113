#include "words/kept.hpp"

namespace pdftx::words {
namespace {

constexpr auto npos = std::u32string_view::npos;

/// No language has these as words.
constexpr std::u32string_view symbols =
    U"mg kg µg μg ng pg km cm mm µm μm nm mL ml µL μL µl μl dL dl ms µs μs Hz kHz MHz GHz THz mV kV µV μV mA kA µA μA "
    U"nA mAh mW kW MW GW Wh kWh MWh GWh TWh kVA kJ MJ GJ kcal eV keV MeV GeV kN Nm kPa hPa MPa GPa mbar psi mmHg mol "
    U"mmol µmol μmol nmol mM µM μM nM kDa pF nF µF μF mH kΩ MΩ mΩ dB dBm dBA rpm ppm ppb dpi kB KB MB GB TB KiB MiB "
    U"GiB kbps Mbps Gbps mSv Bq °C °F ºC ºF";

/// Units after a number, and words or labels elsewhere.
constexpr std::u32string_view short_symbols = U"g m h L V W J K N Ω Pa Ah ns pt px ft lb oz lm lx cd Gy Sv";

/// Words even after a number: "3 A list".
constexpr std::u32string_view doubtful_symbols = U"A s t l min bar ha in";

bool is_exponent(char32_t c) {
    return is_one_of(c, U"\uFFFC²³¹⁻−23");
}

struct Unit {
    std::size_t length = 0;
    int factors = 0;
    bool has_symbol = false;
    bool is_doubtful = false;
};

/// The unit that `word` starts with, such as "A/cm²", or the "mg" of "mg/day".
Unit unit_at(std::u32string_view word) {
    Unit unit;
    for (std::size_t begin = 0, end = 0; begin < word.size(); begin = end + 1) {
        end = std::min(word.find_first_of(U"/·⋅-", begin), word.size());
        std::u32string_view factor = word.substr(begin, end - begin);
        while (!factor.empty() && is_exponent(factor.back())) {
            factor.remove_suffix(1);
        }
        if (factor.size() > 4) {
            break;
        }
        const bool is_symbol = is_listed(factor, symbols);
        const bool is_doubtful = is_listed(factor, doubtful_symbols);
        const bool is_hidden = factor.empty() && begin > 0 && word.substr(begin).starts_with(placeholder_sign);
        if (!is_symbol && !is_doubtful && !is_hidden && !is_listed(factor, short_symbols)) {
            break;
        }
        unit = {end, unit.factors + 1, unit.has_symbol || is_symbol, is_doubtful && begin == 0};
        if (word.substr(end).starts_with(U'-')) {
            break;
        }
    }
    return unit;
}

std::size_t length_of_number(std::u32string_view word) {
    const std::size_t length = std::min(word.find_first_not_of(U"0123456789.,-–−+±~<>×\uFFFC"), word.size());
    return word.substr(0, length).find_first_of(U"0123456789\uFFFC") == npos ? 0 : length;
}

/// A doubtful symbol is a unit where no article or preposition could stand.
bool reads_as_unit(Tokens tokens, std::size_t index) {
    const Token next = token_at(tokens, index + 1);
    if (is_listed(tokens[index].word, U"in ha t l")) {
        return false;
    }
    return !tokens[index].after.empty() || next.word.empty() || !next.before.empty() ||
           is_listed(next.word, U"and or at to for from in of on is was when while with per through after") ||
           is_listed(token_at(tokens, index - 2).word, U"a an the of at to");
}

bool follows_number(Tokens tokens, std::size_t index, const Unit& unit) {
    const Token number = token_at(tokens, index - 1);
    if (number.word.empty() || length_of_number(number.word) < number.word.size() || !number.after.empty() ||
        !tokens[index].before.empty()) {
        return false;
    }
    // "2019 K. He" ends one reference and starts another.
    const bool may_be_initial = tokens[index].word.size() == 1 && tokens[index].after == U"." &&
                                number.word.size() == 4 && is_upper(tokens[index].word.front());
    return !may_be_initial && (!unit.is_doubtful || reads_as_unit(tokens, index));
}

/// "Current (A)", "Width, mm", or a cell that holds nothing else.
bool is_in_heading(Tokens tokens, std::size_t index, const Unit& unit) {
    constexpr std::size_t longest_heading = 8;
    const Token& token = tokens[index];
    const bool is_bracketed = token.before.find_first_of(U"([") != npos && token.after.find_first_of(U")]") != npos;
    const bool ends_heading = index + 1 == tokens.size() && tokens.size() <= longest_heading;
    if (unit.length < token.word.size()) {
        return false;
    }
    if (unit.has_symbol) {
        return is_bracketed || unit.factors > 1 || (ends_heading && (index == 0 || !is_upper(token.word.back())));
    }
    return ends_heading && (is_bracketed || (index == 0 && (token.word.size() == 1 || unit.factors > 1)));
}

}  // namespace

std::vector<Stretch> find_units(Tokens tokens) {
    std::vector<Stretch> units;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        const std::size_t number = length_of_number(token.word);
        const Unit unit = unit_at(token.word.substr(number));
        if (unit.length == 0) {
            continue;
        }
        // Joined to a number, a single letter is as often a label, a plural or a multiplier: "3A", "1990s", "10K".
        const bool is_joined_unit =
            unit.has_symbol || unit.factors > 1 ||
            is_listed(token.word.substr(number, unit.length), U"g V W Ω Pa Ah ns pt px ft lb oz");
        if (number > 0 ? is_joined_unit : follows_number(tokens, index, unit) || is_in_heading(tokens, index, unit)) {
            units.push_back({token.begin + number, token.begin + number + unit.length});
        }
    }
    return units;
}

}  // namespace pdftx::words
