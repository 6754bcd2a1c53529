// hipify: off
// NVTX's event attributes, on ROCTx. A marker or range keeps its message; ROCTx
// has nowhere to put a colour, category or payload. This header is C as well as
// C++.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_SUPPORT_NVTX_H
#define HIPIFY_SUPPORT_NVTX_H

#include <roctracer/roctx.h>
#include <stddef.h>
#include <stdint.h>

#define HIPIFY_NVTX_VERSION 3
#define HIPIFY_NVTX_EVENT_ATTRIB_STRUCT_SIZE                                   \
  ((uint16_t)sizeof(hipify_nvtxEventAttributes_t))

typedef enum {
  HIPIFY_NVTX_COLOR_UNKNOWN,
  HIPIFY_NVTX_COLOR_ARGB
} hipify_nvtxColorType_t;

typedef enum {
  HIPIFY_NVTX_MESSAGE_UNKNOWN = 0,
  HIPIFY_NVTX_MESSAGE_TYPE_ASCII = 1
} hipify_nvtxMessageType_t;

// The members are in NVTX's order, for initializer lists.
typedef struct {
  uint16_t version;
  uint16_t size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t payloadType;
  int32_t reserved0;
  union {
    uint64_t ullValue;
    int64_t llValue;
    double dValue;
    uint32_t uiValue;
    int32_t iValue;
    float fValue;
  } payload;
  int32_t messageType;
  union {
    const char *ascii;
  } message;
} hipify_nvtxEventAttributes_t;

static inline const char *
hipify_nvtxMessage(const hipify_nvtxEventAttributes_t *event) {
  return event->messageType == HIPIFY_NVTX_MESSAGE_TYPE_ASCII
             ? event->message.ascii
             : "";
}

static inline void
hipify_nvtxMarkEx(const hipify_nvtxEventAttributes_t *event) {
  roctxMarkA(hipify_nvtxMessage(event));
}

static inline int
hipify_nvtxRangePushEx(const hipify_nvtxEventAttributes_t *event) {
  return roctxRangePushA(hipify_nvtxMessage(event));
}

static inline roctx_range_id_t
hipify_nvtxRangeStartEx(const hipify_nvtxEventAttributes_t *event) {
  return roctxRangeStartA(hipify_nvtxMessage(event));
}

#endif
