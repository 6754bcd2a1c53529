//===- Hostcall.cpp - The host's side of printf and malloc ----------------===//
//
// ROCm's device library takes a packet from a free list, fills it, pushes it on
// a ready list, and sleeps until the host clears the packet's control word.
//
//===----------------------------------------------------------------------===//

#include "Wave.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/MathExtras.h"
#include <cstdio>
#include <cstring>
#include <map>

using namespace llvm;

namespace hipify::sim {
namespace {

enum Service : uint32_t { PrintfService = 2, MemoryService = 3 };
constexpr unsigned PacketCount = 16;

struct PacketHeader {
  uint64_t Next;
  LaneMask Lanes;
  uint32_t Service, Control;
};
using Payload = uint64_t[8];

struct Buffer {
  PacketHeader *Headers;
  Payload (*Payloads)[MaxLanes];
  void *Doorbell;
  /// The tops of the two lists: a packet's index, with a tag above it.
  uint64_t Free, Ready, IndexMask;

  PacketHeader HeaderMemory[PacketCount];
  Payload PayloadMemory[PacketCount][MaxLanes];
  uint64_t Signal[8];
};

template <class Record> Record &allocateZeroed() {
  Allocation *Range = allocate(sizeof(Record), MemoryKind::Variable);
  if (!Range)
    stop("no memory for the runtime's own buffers");
  return *new (Range->Start) Record{};
}

Buffer &buffer() {
  static Buffer &Only = []() -> Buffer & {
    auto &New = allocateZeroed<Buffer>();
    New.Headers = New.HeaderMemory;
    New.Payloads = New.PayloadMemory;
    New.Doorbell = New.Signal;
    New.IndexMask = PacketCount - 1;
    // Zero ends a list, so the first packet has a tag.
    New.Free = PacketCount;
    for (unsigned Index = 1; Index < PacketCount; ++Index)
      New.Headers[Index].Next = std::exchange(New.Free, Index);
    return New;
  }();
  return Only;
}

/// Takes a string, which is padded to whole words, off the front of \p Words.
const char *takeString(ArrayRef<uint64_t> &Words) {
  const auto *Text = reinterpret_cast<const char *>(Words.data());
  Words = Words.drop_front(
      std::min(Words.size(), strnlen(Text, Words.size() * 8) / 8 + 1));
  return Text;
}

/// A message is a word that picks the stream, the format, and the arguments.
int print(ArrayRef<uint64_t> Words) {
  FILE *Stream = Words.consume_front() & 1 ? stderr : stdout;
  StringRef Format = takeString(Words);
  int Printed = 0;
  while (!Format.empty()) {
    const StringRef Plain = Format.substr(0, Format.find('%'));
    Printed += std::fwrite(Plain.data(), 1, Plain.size(), Stream);
    Format = Format.drop_front(Plain.size());
    const size_t End = Format.find_first_of("%diouxXfFeEgGaAcspn", 1);
    if (End == StringRef::npos)
      break;
    const char Conversion = Format[End];
    std::string Specifier;
    for (const char Letter : Format.take_front(End + 1))
      Specifier += Letter == '*' && !Words.empty()
                       ? std::to_string(static_cast<int>(Words.consume_front()))
                       : std::string(1, Letter);
    Format = Format.drop_front(End + 1);

    if (Conversion == '%')
      Printed += std::fprintf(Stream, "%%");
    else if (Words.empty())
      break;
    else if (Conversion == 'n')
      Words.consume_front();
    else if (Conversion == 's')
      Printed += std::fprintf(Stream, Specifier.c_str(), takeString(Words));
    else if (StringRef("fFeEgGaA").contains(Conversion))
      Printed += std::fprintf(Stream, Specifier.c_str(),
                              std::bit_cast<double>(Words.consume_front()));
    else
      Printed += std::fprintf(Stream, Specifier.c_str(), Words.consume_front());
  }
  return Printed;
}

/// A message comes in parts of up to seven words. The first word of each has
/// the flags for first and last part, the part's length, and the message's
/// number, which the host assigns.
void servePrintf(Payload &Words) {
  static auto &Messages = *new std::map<uint64_t, std::vector<uint64_t>>;
  static uint64_t LastNumber = 0;
  if (Words[0] & 1)
    Words[0] = (Words[0] & 0xfe) | ++LastNumber << 8;
  const uint64_t Number = Words[0] >> 8;
  std::vector<uint64_t> &Message = Messages[Number];
  Message.insert(Message.end(), Words + 1, Words + 1 + (Words[0] >> 5 & 7));
  if (Words[0] & 2) {
    Words[0] = print(Message);
    Messages.erase(Number);
  }
}

/// The heap asks for memory with a null address, and gives it back otherwise.
void serveMemory(Payload &Words) {
  constexpr size_t SlabBytes = 2 << 20;
  if (Allocation *Old = findAllocation(std::bit_cast<void *>(Words[0]))) {
    release(*Old);
    return;
  }
  const Allocation *New = allocate(Words[1], MemoryKind::Device,
                                   Words[1] == SlabBytes ? SlabBytes : 256);
  Words[0] = New ? reinterpret_cast<uint64_t>(New->Start) : 0;
}

} // namespace

uint64_t hostcallBuffer() { return reinterpret_cast<uint64_t>(&buffer()); }

/// The heap starts as the library's own __ockl_dm_init_v1 leaves it: zero, but
/// for how many slabs each of the 16 block sizes has room to record.
uint64_t deviceHeap() {
  struct Heap {
    uint32_t Counters[3][16][32];
    char Rest[128 * 1024];
  };
  static Heap &Only = []() -> Heap & {
    auto &New = allocateZeroed<Heap>();
    for (auto &Recordable : New.Counters[2])
      Recordable[0] = 256;
    return New;
  }();
  return reinterpret_cast<uint64_t>(&Only);
}

bool serveHostcalls() {
  Buffer &Lists = buffer();
  const uint64_t Top = std::exchange(Lists.Ready, 0);
  for (uint64_t Next = Top; Next;) {
    const uint64_t Index = Next & Lists.IndexMask;
    PacketHeader &Header = Lists.Headers[Index];
    for (const unsigned Lane : lanesOf(Header.Lanes)) {
      if (Header.Service == PrintfService)
        servePrintf(Lists.Payloads[Index][Lane]);
      else if (Header.Service == MemoryService)
        serveMemory(Lists.Payloads[Index][Lane]);
      else
        stop("not modelled: host service " + std::to_string(Header.Service));
    }
    Next = Header.Next;
    Header.Control &= ~1U;
  }
  return Top != 0;
}

} // namespace hipify::sim
