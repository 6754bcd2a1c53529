//===- ValueType.cpp - What kind of value an expression is ----------------===//

#include "hipify/Syntax/ValueType.h"
#include "llvm/ADT/StringSwitch.h"

namespace hipify {

bool isNumberKeyword(StringRef Word) {
  return llvm::StringSwitch<bool>(Word)
      .Cases({"bool", "char", "short", "int", "long", "signed", "unsigned",
              "float", "double"},
             true)
      .Default(false);
}

StringRef numberName(StringRef Word) {
  return llvm::StringSwitch<StringRef>(Word)
      .Cases({"int8_t", "uint8_t", "uchar"}, "char")
      .Cases({"int16_t", "uint16_t", "ushort"}, "short")
      .Cases({"int32_t", "signed"}, "int")
      .Cases({"uint32_t", "uint"}, "unsigned")
      .Cases({"int64_t", "ptrdiff_t", "intptr_t", "ssize_t", "longlong"},
             "long")
      .Cases({"uint64_t", "size_t", "uintptr_t", "ulong", "ulonglong"},
             "unsigned long")
      .Default(isNumberKeyword(Word) ? Word : "");
}

bool Type::isNumber() const {
  return !Pointers && !IsUsers &&
         (isNumberKeyword(Name) || Name == "unsigned long" || Name == "number");
}

ValueType ValueType::withPointers(int Levels) const {
  return anyOf(Choices, [&](Type T) {
    if (int(T.Pointers) + Levels < 0)
      return ValueType();
    T.Pointers += Levels;
    return ValueType(std::move(T));
  });
}

bool ValueType::add(const ValueType &Other) {
  constexpr size_t MaxChoices = 16;
  for (const Type &T : Other.Choices)
    if (!llvm::is_contained(Choices, T))
      Choices.push_back(T);
  return Other.isKnown() && Choices.size() <= MaxChoices;
}

std::string ValueType::str() const {
  std::string Text;
  for (const Type &T : Choices)
    Text += (Text.empty() ? "" : "|") + T.Name + (T.Pointers ? " " : "") +
            std::string(T.Pointers, '*');
  return isKnown() ? Text : "?";
}

} // namespace hipify
