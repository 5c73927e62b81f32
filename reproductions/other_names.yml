# Names in advice that PaddleOCR's and PaddleX's wheels do not define, by where they come from.
# A whole command of pip, Docker and the like, and a dotted name such as cv2.imread, need no entry: see harness/names.py.
Paddle: >-
  DisableMKLDNN EnableMKLDNN EnableMemoryOptim FLAGS_enable_pir_api FLAGS_use_mkldnn GLOG_minloglevel SwitchIrOptim
  allow_unused backward binary_cross_entropy binary_cross_entropy_with_logits cuda input_length input_lengths
  label_length label_lengths linear_v2 lod_level lookup_table naive_best_fit paddle_fluid parameter_list
  recursive_sequence_lengths retain_graph run_check self_attention_fuse_pass soft_label switch_ir_optim third_party
  use_multiprocess view_dtype with_avx
PaddleOCR's repository, outside its wheels: >-
  API_URL CMAKE_BUILD_TYPE LIB_DIR MKLDNN_LIB MKLDNN_PATH OPENCV_DIR PADDLE_LIB WITH_STATIC_LIB answer_id box_format
  ch_PP-OCRv4_det en_PP-OCRv3_rec_train freeze_params question_id
PaddleOCR's MCP server: >-
  PADDLEOCR_MCP_AISTUDIO_ACCESS_TOKEN PADDLEOCR_MCP_DEVICE PADDLEOCR_MCP_MODEL PADDLEOCR_MCP_PIPELINE_CONFIG
  PADDLEOCR_MCP_PPOCR_SOURCE PADDLEOCR_MCP_SELF_HOSTED_BASE_URL paddleocr_mcp self_hosted
The high-stability servers: >-
  HPS_PIPELINE_NAME HPS_SDK_DIR PADDLEX_HPS_DEVICE_TYPE PADDLEX_HPS_USE_HPIP VLM_IMAGE_TAG_SUFFIX paddlex_hps_client
Model hubs: PP-OCRv5_mobile_det_onnx PaddleOCR-VL-1.5-GGUF
PPOCRLabel: --datasetRootPath --trainValTestRatio QT_DEBUG_PLUGINS QT_QPA_PLATFORM_PLUGIN_PATH
Other Paddle toolkits: allow_empty class_dim custom_register_path empty_ratio paddleocr_vl_v15 reader_yml sync_bn
Paddle2ONNX and ONNX Runtime: >-
  --enable_auto_update_opset --enable_dev_version --input_shape_dict --model_filename --opset_version --params_filename
  get_inputs ir_version
Paddle Lite and PaddleSlim: --param_file --valid_targets fake_quantize io_copy quantize_linear with_cv with_extra
Paddle Serving and Triton: >-
  --grpc-port --http-port --metrics-port alias_name data_id fetch_dict fetch_list fetch_var http_port instance_group
  ir_optim serving_server_conf
Model servers: >-
  --mmproj --served-model-name --trust-remote-code FLASH_ATTENTION_FORCE_BUILD MAX_JOBS check_model_inputs
  OPENAI_API_KEY create_causal_mask mlx_vlm
Python and pip: >-
  --cert --enable-shared --extra-index-url --find-links --force-reinstall --no-build-isolation --no-cache-dir --no-index
  --prefer-binary --proxy ThreadPoolExecutor USER_SITE get_path ipynb_checkpoints pkg_resources win_amd64
uv: --index-strategy
Python libraries: >-
  --max-requests --preload LatexNodes2Text PROTOCOL_BUFFERS_PYTHON_IMPLEMENTATION REQUESTS_CA_BUNDLE fontname geos_c
  get_text_range get_textpage insert_text latex_to_text opencv_contrib opencv_world read_html render_mode
  to_excel to_markdown
PyInstaller and Nuitka: >-
  --collect-all --collect-binaries --collect-data --copy-metadata --hidden-import --include-distribution-metadata
  --include-package-data --noconsole --noupx --onefile module_collection_mode
Docker: --cpus --ipc --shm-size container_name device_ids
CMake: CMAKE_CXX_FLAGS GIT_REPOSITORY add_definitions
System libraries: >-
  HTTPS_PROXY HTTP_PROXY KMP_DUPLICATE_LIB_OK LD_LIBRARY_PATH LD_PRELOAD NCCL_DEBUG NCCL_P2P_DISABLE NCCL_SOCKET_IFNAME
  NO_PROXY OMP_NUM_THREADS OPENBLAS_CORETYPE http_proxy https_proxy sm_120
Placeholders: MODEL_DIR OUT_DIR base_code emb_size pil_image
