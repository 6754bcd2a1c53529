//===- Model.cpp - Runs the cases on the model ----------------------------===//
//
// model cases|trap|breakpoint|wavefront LANES
//
//===----------------------------------------------------------------------===//

#include "AllCases.h"
#include "WavefrontChecks.h"
#include <memory>
#include <string>

int main(int Count, char **Arguments) {
  if (Count != 3)
    return 2;
  const std::string What = Arguments[1];
  const int Lanes = std::stoi(Arguments[2]);
  if (What == "cases") {
    const auto Result = std::make_unique<Recording>();
    model::launch(Lanes, {GridShape[0], GridShape[1], GridShape[2]},
                  {BlockWidth, BlockSize / BlockWidth, 1},
                  [&] { allCases(Result.get()); });
    Result->print();
    hostCases();
  } else if (What == "wavefront") {
    model::launch(Lanes, {1, 1, 1}, {128, 1, 1}, wavefrontChecks);
  } else {
    model::launch(Lanes, {1, 1, 1}, {1, 1, 1},
                  What == "trap" ? trapCase : breakpointCase);
  }
}
