//===- Graphs.cpp - Graphs of kernels, copies and host functions ----------===//
//
// A node can depend only on nodes that exist, so the order in which they were
// added is an order in which they may run.
//
//===----------------------------------------------------------------------===//

#include "Runtime.h"
#include <deque>

using namespace hipify::sim;

struct hipGraphNode {
  size_t Index;
  Work What;
};
struct ihipGraph {
  std::deque<hipGraphNode> Nodes;
};
struct hipGraphExec : ihipGraph {};

hipGraphNode_t hipify::sim::addNode(hipGraph_t Graph, Work What) {
  Graph->Nodes.push_back({Graph->Nodes.size(), std::move(What)});
  return &Graph->Nodes.back();
}

namespace {

hipError_t addPrepared(hipGraphNode_t *Out, hipGraph_t Graph, hipError_t Status,
                       const Work &What) {
  if (Status || !Graph)
    return finish(Status ? Status : hipErrorInvalidValue);
  return answer(Out, addNode(Graph, What));
}

hipError_t prepareNode(Work &Out, const hipKernelNodeParams &Of) {
  return prepareLaunch(Out, Of.func, Of.gridDim, Of.blockDim, Of.kernelParams,
                       Of.sharedMemBytes);
}

} // namespace

hipError_t hipGraphCreate(hipGraph_t *Out, unsigned) {
  return answer(Out, new ihipGraph);
}
hipError_t hipGraphClone(hipGraph_t *Out, hipGraph_t Graph) {
  return answer(Out, new ihipGraph(*Graph));
}
hipError_t hipGraphDestroy(hipGraph_t Graph) {
  delete Graph;
  return finish();
}

hipError_t hipGraphGetNodes(hipGraph_t Graph, hipGraphNode_t *Out,
                            size_t *Count) {
  if (!Out)
    return answer(Count, Graph->Nodes.size());
  for (size_t Index = 0; Index < *Count; ++Index)
    Out[Index] = Index < Graph->Nodes.size() ? &Graph->Nodes[Index] : nullptr;
  return answer(Count, std::min(*Count, Graph->Nodes.size()));
}

hipError_t hipGraphAddEmptyNode(hipGraphNode_t *Out, hipGraph_t Graph,
                                const hipGraphNode_t *, size_t) {
  return addPrepared(Out, Graph, hipSuccess, [] {});
}

hipError_t hipGraphAddHostNode(hipGraphNode_t *Out, hipGraph_t Graph,
                               const hipGraphNode_t *, size_t,
                               const hipHostNodeParams *What) {
  return addPrepared(Out, Graph, hipSuccess,
                     [Call = *What] { Call.fn(Call.userData); });
}

hipError_t hipGraphAddKernelNode(hipGraphNode_t *Out, hipGraph_t Graph,
                                 const hipGraphNode_t *, size_t,
                                 const hipKernelNodeParams *What) {
  Work Run;
  return addPrepared(Out, Graph, prepareNode(Run, *What), Run);
}

hipError_t hipGraphAddMemcpyNode(hipGraphNode_t *Out, hipGraph_t Graph,
                                 const hipGraphNode_t *, size_t,
                                 const hipMemcpy3DParms *What) {
  Work Copy;
  return addPrepared(Out, Graph, prepareCopy(Copy, *What), Copy);
}

hipError_t hipGraphAddMemcpyNode1D(hipGraphNode_t *Out, hipGraph_t Graph,
                                   const hipGraphNode_t *, size_t, void *To,
                                   const void *From, size_t Bytes,
                                   hipMemcpyKind Kind) {
  const hipMemcpy3DParms What =
      rowsToCopy(To, Bytes, From, Bytes, Bytes, 1, Kind);
  return hipGraphAddMemcpyNode(Out, Graph, nullptr, 0, &What);
}

hipError_t hipGraphAddMemsetNode(hipGraphNode_t *Out, hipGraph_t Graph,
                                 const hipGraphNode_t *, size_t,
                                 const hipMemsetParams *What) {
  Work Fill;
  return addPrepared(Out, Graph, prepareFill(Fill, *What), Fill);
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *Out, hipGraph_t Graph,
                                        unsigned long long) {
  return Graph ? answer(Out, new hipGraphExec{*Graph})
               : finish(hipErrorInvalidValue);
}
hipError_t hipGraphInstantiate(hipGraphExec_t *Out, hipGraph_t Graph,
                               hipGraphNode_t *, char *, size_t) {
  return hipGraphInstantiateWithFlags(Out, Graph, 0);
}
hipError_t hipGraphExecDestroy(hipGraphExec_t Exec) {
  delete Exec;
  return finish();
}

hipError_t hipGraphExecKernelNodeSetParams(hipGraphExec_t Exec,
                                           hipGraphNode_t Node,
                                           const hipKernelNodeParams *What) {
  return finish(prepareNode(Exec->Nodes[Node->Index].What, *What));
}

hipError_t hipGraphExecUpdate(hipGraphExec_t Exec, hipGraph_t Graph,
                              hipGraphNode_t *, hipGraphExecUpdateResult *Out) {
  if (Exec->Nodes.size() != Graph->Nodes.size())
    stop("not modelled: hipGraphExecUpdate with a graph of another shape");
  Exec->Nodes = Graph->Nodes;
  return answer(Out, hipGraphExecUpdateSuccess);
}

hipError_t hipGraphUpload(hipGraphExec_t, hipStream_t) { return finish(); }

hipError_t hipGraphLaunch(hipGraphExec_t Exec, hipStream_t Stream) {
  return enqueue(Stream, [Nodes = Exec->Nodes] {
    for (const hipGraphNode &Node : Nodes)
      Node.What();
  });
}
