// Preloaded into pdftx, it gives qpdf the faults that a file asks for with /Fault in its trailer.
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <thread>

#include <dlfcn.h>
#include <fcntl.h>
#include <qpdf/QPDF.hh>
#include <sys/mman.h>
#include <unistd.h>

namespace {

using namespace std::chrono_literals;

void crash() {
    *static_cast<volatile char*>(::mmap(nullptr, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)) = 1;
}

void spin() {
    for (volatile bool goes_on = true; goes_on;) {
    }
}

/// It stops at 1 GB, so that a broken guard fails its test and not the machine.
void eat_memory() {
    std::vector<std::string> eaten;
    while (eaten.size() < 100) {
        eaten.emplace_back(10 << 20, 'x');
        std::this_thread::sleep_for(5ms);
    }
    spin();
}

/// Every later read of the file fails, as on a share that has gone away.
void cut_off(const std::string& file) {
    for (const std::filesystem::path& open : std::filesystem::directory_iterator("/proc/self/fd")) {
        if (std::error_code gone; std::filesystem::equivalent(open, file, gone)) {
            ::dup2(::open("/dev/null", O_WRONLY | O_CLOEXEC), std::stoi(open.filename()));
        }
    }
}

void misbehave(const std::string& fault, const std::string& file) {
    std::ofstream("faults.log", std::ios::app) << fault + '\n';
    if (fault == "/Crash") {
        crash();
    } else if (fault == "/Abort") {
        std::abort();
    } else if (fault == "/Spin") {
        spin();
    } else if (fault == "/Eat") {
        eat_memory();
    } else if (fault == "/Killed") {
        std::raise(SIGKILL);
    } else if (fault == "/Bus") {
        std::raise(SIGBUS);
    } else if (fault == "/NoMemory") {
        throw std::bad_alloc();
    } else if (fault == "/CutOff") {
        cut_off(file);
    } else if (fault == "/CrashOnCue") {
        while (!std::filesystem::exists("cue")) {
            std::this_thread::sleep_for(10ms);
        }
        crash();
    }
}

}  // namespace

const std::vector<QPDFObjectHandle>& QPDF::getAllPages() {
    if (QPDFObjectHandle fault = getTrailer().getKey("/Fault"); fault.isName()) {
        misbehave(fault.getName(), getFilename());
    }
    using Real = const std::vector<QPDFObjectHandle>& (*)(QPDF*);
    static const auto real = reinterpret_cast<Real>(::dlsym(RTLD_NEXT, "_ZN4QPDF11getAllPagesEv"));
    return real(this);
}
