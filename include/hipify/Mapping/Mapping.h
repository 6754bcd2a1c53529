//===- Mapping.h - What CUDA's names and headers become ---------*- C++ -*-===//

#ifndef HIPIFY_MAPPING_MAPPING_H
#define HIPIFY_MAPPING_MAPPING_H

#include "hipify/Core/LLVM.h"
#include "hipify/Mapping/RocmVersion.h"
#include "hipify/Mapping/UserMap.h"
#include <optional>
#include <vector>

namespace hipify {

inline constexpr StringRef RuntimeHeader = "hip/hip_runtime.h";
/// The host API alone, which RuntimeHeader includes.
inline constexpr StringRef RuntimeApiHeader = "hip/hip_runtime_api.h";

enum class Status {
  Renamed,
  Same,    ///< HIP spells it alike.
  Caveat,  ///< Renamed, and the note is a finding.
  Missing, ///< Stays; the note says what to use.
  Support, ///< One of our support headers supplies it.
};

enum class NameKind {
  Function,
  Type,
  Enumerator,
  Macro,
  Variable,
  Namespace,
  Member,
};

StringRef spelling(Status S);
StringRef spelling(NameKind K);

struct NameRow {
  StringRef Cuda;
  StringRef Hip;
  Status State = Status::Missing;
  NameKind Kind = NameKind::Function;
  StringRef Category;
  StringRef Header; ///< ROCm's, or for Status::Support ours.
  StringRef Note;
  StringRef Library; ///< The name of the table.
  /// The support header that would supply the name, were they allowed.
  StringRef Withheld;
  /// If a release that the output is for lacks the target: those that have it.
  StringRef Releases;
};

struct HeaderRow {
  StringRef Cuda;
  SmallVector<StringRef, 2> Hip;
  Status State = Status::Missing;
  StringRef Category;
  StringRef Note;
  StringRef Withheld; ///< As in NameRow.
  StringRef Releases; ///< As in NameRow.
};

/// Whether \p Header, one of \p Row's, is ours. ROCm's all lie in folders.
inline bool isSupportHeader(const HeaderRow &Row, StringRef Header) {
  return Row.State == Status::Support && !Header.contains('/');
}

/// What the output is for.
struct Target {
  RocmVersion Rocm;
  bool Roc = false;    ///< rocBLAS and its kin, in place of the hip* layers.
  bool Support = true; ///< Whether our support headers may be used.
};

/// The tables of data/ as they apply to one target, under the user's own map.
/// It does not change once built, so threads share it.
class Mapping {
public:
  explicit Mapping(Target For = {}, UserMap User = {});

  /// The row of an identifier or of a qualified name such as `thrust::cuda`.
  std::optional<NameRow> name(StringRef Cuda) const;
  /// The row of a header, as an #include spells it.
  std::optional<HeaderRow> header(StringRef Cuda) const;

  /// Every CUDA name and header that has a row, sorted.
  ArrayRef<StringRef> allNames() const;
  std::vector<StringRef> allHeaders() const;

  ArrayRef<StringRef> namesStartingWith(StringRef Prefix) const;

  const Target &target() const { return For; }
  const UserMap &userMap() const { return User; }

private:
  std::optional<NameRow> builtinName(StringRef Cuda) const;

  Target For;
  UserMap User;
};

} // namespace hipify

#endif
