#include "toy_model.hpp"

#include <cstdint>
#include <vector>

#include <fmt/format.h>

namespace pdftx::test {
namespace {

constexpr std::uint32_t width = 64;
constexpr std::size_t alignment = 32;

/// The vocabulary is these three and then every byte.
enum Token : std::uint32_t { unknown, start, end, first_byte };
constexpr std::uint32_t vocabulary = first_byte + 256;

/// GGUF's numbers for the types of values and of tokens.
enum class Type : std::uint32_t { unsigned32 = 4, signed32, float32, boolean, string, array };
enum class TokenType : std::int32_t { unknown = 2, control = 3, byte = 6 };

template <typename Value>
std::string raw(Value value) {
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

std::string sized(const std::string& text) {
    return raw<std::uint64_t>(text.size()) + text;
}

class Gguf {
public:
    void set(const std::string& key, Type type, const std::string& value) {
        settings_ += sized(key) + raw(type) + value;
        ++setting_count_;
    }

    void set_per_token(const std::string& key, Type type, const std::string& values) {
        set(key, Type::array, raw(type) + raw<std::uint64_t>(vocabulary) + values);
    }

    /// Each row is one number, repeated across the model's width.
    void add_tensor(const std::string& name, const std::vector<float>& rows) {
        const bool is_matrix = rows.size() > 1;
        index_ += sized(name + ".weight") + raw<std::uint32_t>(is_matrix ? 2 : 1) + raw<std::uint64_t>(width);
        index_ += is_matrix ? raw<std::uint64_t>(rows.size()) : "";
        index_ += raw<std::uint32_t>(0) + raw<std::uint64_t>(weights_.size());  // 32-bit floats, at this offset.
        for (std::size_t cell = 0; cell < rows.size() * width; ++cell) {
            weights_ += raw(rows[cell / width]);
        }
        ++tensor_count_;
    }

    [[nodiscard]] std::string bytes() const {
        std::string header =
            "GGUF" + raw<std::uint32_t>(3) + raw(tensor_count_) + raw(setting_count_) + settings_ + index_;
        header.resize((header.size() + alignment - 1) / alignment * alignment);
        return header + weights_;
    }

private:
    std::string settings_;
    std::string index_;
    std::string weights_;
    std::uint64_t setting_count_ = 0;
    std::uint64_t tensor_count_ = 0;
};

void describe_shape(Gguf& file) {
    file.set("general.architecture", Type::string, sized("llama"));
    file.set("llama.context_length", Type::unsigned32, raw<std::uint32_t>(4096));
    file.set("llama.embedding_length", Type::unsigned32, raw(width));
    file.set("llama.feed_forward_length", Type::unsigned32, raw(width));
    for (const char* key : {"llama.block_count", "llama.attention.head_count", "llama.attention.head_count_kv"}) {
        file.set(key, Type::unsigned32, raw<std::uint32_t>(1));
    }
    file.set("llama.attention.layer_norm_rms_epsilon", Type::float32, raw(1e-5F));
}

void describe_tokens(Gguf& file) {
    std::string names = sized("<unk>") + sized("<s>") + sized("</s>");
    std::string types = raw(TokenType::unknown) + raw(TokenType::control) + raw(TokenType::control);
    for (std::uint32_t token = first_byte; token < vocabulary; ++token) {
        names += sized(fmt::format("<0x{:02X}>", token - first_byte));
        types += raw(TokenType::byte);
    }
    file.set("tokenizer.ggml.model", Type::string, sized("llama"));
    file.set("tokenizer.ggml.add_space_prefix", Type::boolean, raw(false));
    file.set_per_token("tokenizer.ggml.tokens", Type::string, names);
    file.set_per_token("tokenizer.ggml.token_type", Type::signed32, types);
    file.set_per_token("tokenizer.ggml.scores", Type::float32, std::string(vocabulary * sizeof(float), '\0'));
}

std::vector<float> preferences(bool can_stop) {
    constexpr float liked = 0.5F;
    std::vector<float> rows(vocabulary);
    for (const unsigned char byte : std::string("abcdefghijklmnopqrstuvwxyz{:") + (can_stop ? "\",}" : "")) {
        rows[first_byte + byte] = liked;
    }
    rows[end] = can_stop ? liked : 0;
    return rows;
}

}  // namespace

std::string toy_model(bool can_stop) {
    Gguf file;
    describe_shape(file);
    describe_tokens(file);
    // Every token looks alike and the one layer adds nothing, so the last matrix alone decides what is written.
    file.add_tensor("token_embd", std::vector(vocabulary, 1.0F));
    for (const std::string name : {"attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down"}) {
        file.add_tensor("blk.0." + name, std::vector(width, 0.0F));
    }
    for (const char* name : {"blk.0.attn_norm", "blk.0.ffn_norm", "output_norm"}) {
        file.add_tensor(name, {1.0F});
    }
    file.add_tensor("output", preferences(can_stop));
    return file.bytes();
}

}  // namespace pdftx::test
